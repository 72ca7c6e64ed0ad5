// Input validator for Tower of dice.
#include <set>

#include "problem/authoring/standalone/strict.h"
#include "problems/dice/limits.h"

int main() {
  namespace dice = gabarito::dice;
  for (int left = read_line(1, 1, dice::kContestDice)[0]; left > 0; --left) {
    const std::vector<int> faces = read_line(dice::kFaces, 1, dice::kFaces);
    require(std::set<int>(faces.begin(), faces.end()).size() == faces.size(), "no repeated face");
  }
  return finish();
}
