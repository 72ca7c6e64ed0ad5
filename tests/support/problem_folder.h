#pragma once

#include "support/shell.h"

namespace gabarito::test {

// The folder p/ has a problem with no test of its own: print the sum of N numbers.
class ProblemFolder : public Shell {
 protected:
  ProblemFolder() {
    out("mkdir -p p/wrong");
    save("p/statement.md", "# Sum\n\nAdd $N$ numbers.\n");
    save("p/solution.py", "input()\nprint(sum(map(int, input().split())))\n");
    save("p/generator.py",
         "import sys\nseed, size = map(int, sys.argv[1:])\nprint(size)\n"
         "print(*[(seed * 7 + i * i) % 10 for i in range(size)])\n");
    // It leaves out every number after the fifth.
    save("five.py", "input()\nprint(sum(map(int, input().split()[:5])))\n");
  }

  void add_validator() const {
    save("p/validator.py", "n = int(input())\nassert len(input().split()) == n > 0, 'bad count'\n");
  }

  // Any output of the sum's parity is right.
  void add_checker() const {
    save("p/checker.py",
         "import sys\noutput, answer = (int(open(path).read()) for path in sys.argv[2:])\n"
         "sys.exit('wrong parity' if (output - answer) % 2 else 0)\n");
    save("parity.py", "input()\nprint(sum(map(int, input().split())) % 2)\n");
  }
};

}  // namespace gabarito::test
