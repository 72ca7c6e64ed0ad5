#include "problem/authoring/standalone/strict.h"

int main() {
  read_line(read_line(1, 1, 50)[0], 0, 99);
  return finish();
}
