// The reports are as GCC 12's sanitizers, Python 3.11, Java 17 and Node 20 give them, cut short.
#include "causes/diagnosis.h"
#include "gabarito/error.h"
#include "judge/diagnosed.h"

namespace gabarito::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string diagnosed(const std::string& file, const std::string& source,
                      FakeRunner::Behaviour behaviour) {
  Diagnosed program(file, source, std::move(behaviour));
  diagnose(key_of("dice"), program.judgement, program.runner, {.repair_seconds = 0}).result();
  return told(program.judgement.causes);
}

std::string faults(const std::string& file, const std::string& source, const Outcome& outcome) {
  return diagnosed(file, source, [&](auto&&...) { return outcome; });
}

std::string thrown(const std::string& file, const std::string& source, const std::string& report) {
  return faults(file, source, {.code = 1, .err = report});
}

// Of a program that gives a wrong answer, and this report under the checks.
std::string checked(const std::string& source, const std::string& report) {
  Diagnosed program("a.cpp", source, [&](const std::string&, const Program& built) {
    return built.purpose == Purpose::kVerdict ? printing(0) : Outcome{.code = 1, .err = report};
  });
  return told(find_faults(program.evidence));
}

std::string frame(int line) {
  return formatted("    #1 0x403b31 in main /program/a.cpp:{}\n", line);
}

std::string sanitizer(const std::string& kind, const std::string& frames) {
  return formatted(
      "==7==ERROR: AddressSanitizer: {} on address 0x453b28\n"
      "    #0 0x7f in scanf_common ../../src/interceptors.inc:342\n{}",
      kind, frames);
}

TEST(Faults, AnIndexIsToldWithItsArrayAndItsRoom) {
  const std::string source = "int d[100][6], e[100];\nint main() {\n  d[i][j] = e[i];\n}";
  const auto report = [](int column, const std::string& rest) {
    return formatted("a.cpp:3:{}: runtime error: index {}\n{}", column, rest, frame(3));
  };
  EXPECT_EQ(
      checked(source, report(6, "100 out of bounds for type 'int [100][6]'")),
      "3: Line 3 writes `d[100]`, and `d`, from line 1, has room for 100: positions 0 to 99.");
  EXPECT_THAT(checked(source, report(16, "-1 out of bounds for type 'int [100]'")),
              StartsWith("3: Line 3 uses `e[-1]`"));
  // Clang marks the start of the expression, so the room has to tell, and may not.
  EXPECT_THAT(checked(source, report(3, "6 out of bounds for type 'int[6]'")),
              StartsWith("3: Line 3 writes `d[i][6]`"));
  EXPECT_THAT(checked(source, report(3, "100 out of bounds for type 'int[100]'")),
              StartsWith("3: On line 3, an index is 100"));
}

TEST(Faults, TheLibrarysChecksAreRead) {
  const std::string source = "int main() {\n  vector<int> v(3);\n  v[k] = 1;\n}";
  EXPECT_EQ(checked(source,
                    "Error: attempt to subscript container with out-of-bounds index 3, but \n"
                    "container only holds 3 elements.\n" +
                        sanitizer("ABRT", frame(3))),
            "3: Line 3 writes `v[3]`, and `v`, from line 2, has room for 3: positions 0 to 2.");
  EXPECT_EQ(checked(source, sanitizer("ABRT", frame(3))), "");
}

TEST(Faults, ScanfIsNotTakenForAnIndex) {
  const std::string source =
      "int n, e[10];\nint main() {\n  scanf(\"%lld\", &n);\n  scanf(\"%d\", e[0]);\n}";
  EXPECT_THAT(
      checked(source,
              sanitizer("global-buffer-overflow", frame(3)) +
                  "0x453b28 is located 0 bytes to the right of global variable 'n' defined"),
      StartsWith("3: Line 3 goes outside `n`"));
  EXPECT_THAT(checked(source, sanitizer("SEGV", frame(4))),
              HasSubstr("needs the address: `&e[0]`"));
}

TEST(Faults, ARecursionIsBlamedOnTheCall) {
  const std::string source = "int f(int x) {\n  return f(x + 1);\n}";
  EXPECT_THAT(
      checked(source, sanitizer("stack-overflow", frame(1) + frame(2) + frame(2) + frame(2))),
      StartsWith("2: The recursive call on line 2"));
}

TEST(Faults, AnExceptionIsToldAtTheInnermostLineOfTheProgram) {
  EXPECT_THAT(
      thrown("a.py", "def f(t):\n  return t[0][i] + t[1][j]\nf(t)",
             "Traceback (most recent call last):\n  File \"a.py\", line 3, in <module>\n    f(t)\n"
             "  File \"a.py\", line 2, in f\n    return t[0][i] + t[1][j]\n"
             "                     ~~~~^^^\nIndexError: list index out of range\n"),
      StartsWith("2: Line 2 uses `t[1][j]`, and `t[1]` has no such position"));
  EXPECT_THAT(
      thrown(
          "A.java", "class A {\n int n = s.nextInt(); }",
          "Exception in thread \"main\" java.util.InputMismatchException\n"
          "\tat java.base/java.util.Scanner.throwFor(Scanner.java:939)\n\tat A.main(A.java:2)\n"),
      StartsWith("2: Line 2 reads a number, but"));
  const std::string error = "TypeError: Cannot read properties of undefined (reading '1')\n";
  for (const char* frames :
       {"    at f (/tmp/a.js:2:5)\n    at node:internal/main:28:49\n\nNode.js v20.20.2\n",
        "    at a.js:2:5\n"}) {
    EXPECT_THAT(thrown("a.js", "let a = [];\na[0][1];", error + frames),
                StartsWith("2: Line 2 looks inside"));
  }
}

TEST(Faults, OlderAndNewerRuntimesAreUnderstood) {
  const auto python = [](const std::string& source, const std::string& error) {
    return thrown("a.py", source,
                  "Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\n" +
                      error + "\n");
  };
  EXPECT_EQ(
      python("a, b = v", "ValueError: too many values to unpack (expected 2, got 3)"),  // 3.14
      "1: Line 1 expects 2 values and gets more.");
  EXPECT_THAT(python("v: list[int] = []", "TypeError: 'type' object is not subscriptable"),  // 3.8
              HasSubstr("needs Python 3.9"));
  EXPECT_THAT(thrown("A.java", "class A {\n int n = s.nextInt();\n}",  // 8
                     "Exception in thread \"main\" java.util.InputMismatchException\n"
                     "\tat java.util.Scanner.throwFor(Scanner.java:1)\n\tat A.main(A.java:2)\n"),
              StartsWith("2: Line 2 reads a number, but"));
}

TEST(Faults, WhatTheProgramPrintsIsNoReport) {
  const std::string source = "a\nb\n";
  const std::string traceback =
      "Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\n"
      "ZeroDivisionError: division by zero\n";
  EXPECT_THAT(thrown("a.py", source, traceback), HasSubstr("divides by zero"));
  EXPECT_EQ(faults("a.py", source, {.out = "0", .err = traceback}), "");
  EXPECT_EQ(thrown("a.py", source, traceback + "went on\n"), "");
  EXPECT_EQ(thrown("a.py", "raise ZeroDivisionError()", traceback),
            "1: Line 1 stops the program with an error.");
  EXPECT_EQ(thrown("a.c", source, "a.c:1:1: runtime error: division by zero\n"), "");
  EXPECT_EQ(
      thrown("A.java", source, "java.lang.ArithmeticException: / by zero\n\tat A.main(A.java:1)\n"),
      "");
  EXPECT_EQ(thrown("a.js", source, "TypeError: f is not a function\n    at /tmp/a.js:1:1\n"), "");
}

TEST(Faults, ACheckThatCannotBeMadeSaysNothing) {
  Diagnosed program("a.c", "a", [](const std::string&, const Program& built) {
    if (built.purpose == Purpose::kVerdict) return printing(0);
    return Outcome{.code = 1, .err = "a.c:1:1: runtime error: division by zero\n"};
  });
  const Evidence& evidence = program.evidence;
  EXPECT_EQ(told(find_faults(evidence)), "1: Line 1 divides by zero.");
  program.runner.compiles = [](const Program&) { return false; };
  EXPECT_EQ(told(find_faults(evidence)), "");
  program.runner.compiles = [](const Program&) -> bool {
    throw ResourceError(verbatim("no libasan"));
  };
  EXPECT_EQ(told(find_faults(evidence)), "");
}

TEST(Faults, AnAcceptedProgramIsCheckedOnLargeInputsWhileThereIsTime) {
  Diagnosed program("a.c", "a", [](const std::string& input, const Program& built) {
    if (built.purpose == Purpose::kVerdict || !input.starts_with("1000\n"))
      return right_answer("dice", input);
    return Outcome{.code = 1, .err = "a.c:1:1: runtime error: division by zero\n"};
  });
  EXPECT_THAT(told(find_faults(program.evidence)),
              StartsWith("1: The program passed, but on test "));
  program.judgement.seconds = 0;
  EXPECT_EQ(told(find_faults(program.evidence)), "");
}

TEST(Faults, AHintGetsItsLineOnlyBeyondDoubt) {
  const auto with_status = [](const std::string& source) {
    return diagnosed("a.c", source, [](const std::string& input, const Program&) {
      return Outcome{.code = 1, .out = right_answer("dice", input).out};
    });
  };
  EXPECT_THAT(with_status("int f() { return 1; }\nint main() {\n  return 1;\n}"),
              StartsWith("3: The answer"));
  EXPECT_EQ(with_status("int main() {\n  if (x) return 1;\n  return 1;\n}"), "");

  const std::string source = "s = 'never shown'\nn = input('Type n: ')\nprint(f'Total {n}')";
  EXPECT_THAT(faults("a.py", source, printing("Type n: Total 0")),
              StartsWith("2: The program prints `Type n:`"));
  EXPECT_THAT(faults("a.c", "int main() {\n  freopen(\"dados\", \"r\", stdin);\n}",
                     {.signs = {{Sign::Kind::kOpenedFile, "dados"}, {Sign::Kind::kInputUnread}}}),
              StartsWith("2: The program tries to open a file"));
}

}  // namespace
}  // namespace gabarito::test
