// Input validator for Shower line.
#include "problem/authoring/standalone/strict.h"
#include "problems/shower/limits.h"

int main() {
  namespace shower = gabarito::shower;
  for (int i = 0; i < shower::kContestStudents; ++i) {
    require(read_line(shower::kContestStudents, 0, shower::kMaxJoy)[i] == 0, "0 on the diagonal");
  }
  return finish();
}
