// The diagnoses with the real compilers and runtimes. Their many cases are in tests/judge.
#include "library/text/format.h"
#include "support/shell.h"

namespace gabarito::test {
namespace {

using testing::StartsWith;

class Diagnoses : public Shell {
 protected:
  // The verdict, and the kind, line and advice of the first finding.
  std::string first_finding(const std::string& arguments) const {
    const Json report = judge("--shrink-time 0 " + arguments);
    if (report["findings"].empty()) return report["verdict"];
    const Json& first = report["findings"][0];
    return formatted("{} {} {}: {}", report["verdict"].get<std::string>(),
                     first["kind"].get<std::string>(), first["line"].dump(),
                     first["advice"].get<std::string>());
  }

  std::string of_source(const std::string& name, const std::string& source,
                        const std::string& options = "") const {
    save(name, source);
    return first_finding(formatted("dice {} {}", name, options));
  }
};

TEST_F(Diagnoses, ReadTheCompilers) {
  EXPECT_THAT(first_finding("dice $ROOT/tests/programs/wrong/dice-no-semicolon.c"),
              StartsWith("CE compiler 5: A `;`"));
  EXPECT_THAT(first_finding("dice $ROOT/tests/programs/wrong/dice-empty-if.c"),
              StartsWith("WA warning 11: "));
  EXPECT_THAT(of_source("a.py", "if 1:\nprint()\n"),
              StartsWith("CE compiler 2: The line before ends in `:`"));
}

TEST_F(Diagnoses, RunTheChecks) {
  EXPECT_THAT(first_finding("dice $ROOT/tests/programs/wrong/dice-no-ampersand.c"),
              StartsWith("RE fault 5: Line 5 gives `scanf` the value of `n`"));
  EXPECT_THAT(
      of_source("a.cpp",
                "#include <vector>\nint main() {\n  std::vector<int> v(3);\n  v[3] = 1;\n}\n"),
      StartsWith("WA fault 4: Line 4 writes `v[3]`, and `v`, from line 3, has room for 3"));
  EXPECT_THAT(first_finding("dice $ROOT/tests/programs/wrong/dice-one-number-a-line.py"),
              StartsWith("RE fault 4: Line 4 converts `1 2 3 4 5 6`"));
}

TEST_F(Diagnoses, CheckAnAcceptedProgram) {
  const std::string start =
      "#include <stdio.h>\nint main(void) {\n  int n;\n  scanf(\"%d\", &n);\n";
  const std::string end = "  printf(\"%d\\n\", 6 * n);\n}\n";
  save("right.c", start + end);
  save("lucky.c", start + "  volatile int large = n * 2147483647;\n" + end);
  EXPECT_EQ(first_finding("dice-any right.c"), "AC");
  // The checks get as long as the verdict took, and this makes that enough on a busy machine.
  EXPECT_THAT(first_finding("dice-any lucky.c --stress 2"),
              StartsWith("AC fault 5: The program passed"));
}

TEST_F(Diagnoses, NameWhatMeetsALimit) {
  EXPECT_THAT(
      of_source("a.c", "int main(void) {\n  volatile int i = 0;\n  while (i < 5)\n    i += 0;\n}\n",
                "--time-limit 0.2"),
      StartsWith("TLE limit 3: The program stays in the loop on line 3"));
  EXPECT_THAT(
      of_source("b.py", "n = 10**10\nprint(sum(i for i in range(n)))\n", "--time-limit 0.1"),
      StartsWith("TLE limit 2: "));
  EXPECT_THAT(of_source("a.py", "n = 100000\nt = [[0] * n for i in range(n)]\n", "--memory 64M"),
              StartsWith("MLE limit 2: The memory runs out"));
  EXPECT_THAT(of_source("b.c",
                        "int f(int x) {\n  volatile int y = x;\n  return f(x + 1) + y;\n}\n"
                        "int main(void) { return f(0); }\n",
                        "--memory 32M"),
              StartsWith("MLE limit 3: The recursive call on line 3"));
}

}  // namespace
}  // namespace gabarito::test
