// The messages are as GCC 12, Clang 14, javac 17, Python 3.11 and Node 20 give them, unless a
// test names other versions.
#include "judge/diagnosed.h"

namespace gabarito::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

Causes errors(const std::string& file, const std::string& source, const std::string& words) {
  FakeRunner runner(nullptr);
  const Judgement refusal{submission(file, source), {.words = verbatim(words)}, Verdict::kCE};
  return find_compile_error({key_of("dice"), refusal, runner}).result();
}

struct Refusal {
  std::string file;
  std::string source;
  std::string words;
  std::string start;
};

void expect_all(const std::vector<Refusal>& refusals) {
  for (const auto& [file, source, words, start] : refusals)
    EXPECT_THAT(told(errors(file, source, words)), StartsWith(start)) << words;
}

TEST(CompileErrors, AMissingSemicolonBelongsToTheWordBefore) {
  const std::string source = "int main() {\n\tint a = 1  // one\n\n\tint b;\n}\n";
  const std::string missing = "2: A `;` is missing";
  expect_all({
      {"a.c", source, "a.c:4:9: error: expected ‘,’ or ‘;’ before ‘int’", missing},
      {"a.c", source, "a.c:2:11: error: expected ';' at end of declaration", missing},
      {"A.java", "class A { void f() {\n int a = 1\n a++; } }", "A.java:2: error: ';' expected",
       missing},
      {"a.c", "int main() {\n  int a; a = 1 a = 2;\n}", "a.c:2:15: error: expected ‘;’ before ‘a’",
       "2: The compiler expected `;` here"},
      {"a.c", "int main() {\n  for (int i = 0, i < 2, i++)\n    ;\n}",
       "a.c:2:21: error: expected ‘;’ before ‘<’ token", "2: The three parts of a `for`"},
      {"a.c", "#define N 9;\nint v[N];",
       "a.c:2:7: error: unexpected ';' before ']'\na.c:1:12: note: expanded from macro 'N'",
       "1: A `#define` takes no"},
  });
}

TEST(CompileErrors, ABracketIsBlamedWhereItStands) {
  expect_all({
      {"a.c",
       "int main() {\n  if (1 &&\n      2) {\n  }\n  for (;;) {\n    puts(\"}\");\n  return "
       "0;\n}\n",
       "a.c:8:1: error: expected declaration or statement at end of input", "5: A `}` is missing"},
      {"a.cpp", "int main() {\n  for (;;)\n    f();\n  }\n  return 0;\n}\n",
       "a.cpp:5:3: error: expected unqualified-id before ‘return’", "4: The program closes more"},
      {"a.cpp", "int main() {\n  if (f(1) {\n  }\n}\n",
       "a.cpp:2:11: error: expected ‘;’ before ‘{’ token", "2: A `(` is opened here"},
      {"a.js", "if (x) {\n  for (;;) {\n    x++;\n}\n",
       "a.js:5\n\n\nSyntaxError: Unexpected end of input", "2: A `}` is missing"},
  });
}

TEST(CompileErrors, AnUnknownNameIsLookedForInTheProgram) {
  const std::string source =
      "int soma;\nint main() {\n  for (int i = 0; i < 2; i++) {}\n  f();\n}\nvoid f() {}";
  expect_all({
      {"a.cpp", source, "a.cpp:4:3: error: ‘i’ was not declared in this scope",
       "4: `i` does not exist here. The one on line 3"},
      {"a.cpp", source, "a.cpp:4:3: error: use of undeclared identifier 'f'",
       "4: `f` is used before its definition on line 6"},
      {"a.c", source, "a.c:4:3: error: ‘Soma’ undeclared (first use in this function)",
       "4: `Soma` is not declared, but `soma` is"},
      {"a.cpp", source,
       "a.cpp:4:3: error: ‘sort’ was not declared in this scope; did you mean ‘short’?",
       "4: `sort` is not known here"},
      {"a.cpp", source, "a.cpp:6:1: error: ‘soma’ does not name a type",
       "6: This statement is outside"},
      {"A.java", "class A {\n Scanner s; }",
       "A.java:2: error: cannot find symbol\n Scanner s; }\n ^\n  symbol:   class Scanner",
       "2: `Scanner` has not been imported"},
  });
}

TEST(CompileErrors, AVariableIsNotTakenForAMemberAFunctionOrAType) {
  const std::string java = "class A { void f() {\n a = v.size;\n b = size(1);\n int size; } }";
  const std::string missing = ": error: cannot find symbol\n  symbol:   ";
  expect_all({
      {"A.java", java, "A.java:2" + missing + "variable size", "2: There is no `size` for this"},
      {"A.java", java, "A.java:3" + missing + "method size(int)", "3: `size` is not declared."},
      {"a.cpp", "int f() { return max(1, 2); }\nint g() { int max; }",
       "a.cpp:1:18: error: ‘max’ was not declared in this scope", "1: `max` is not known here"},
      {"a.c", "int f(int a, b) {}\nint main() { int b; }", "a.c:1:14: error: unknown type name ‘b’",
       "1: `b` is not declared."},
      {"a.c", "struct d {};\nd x;",
       "a.c:2:1: error: unknown type name ‘d’; use ‘struct’ keyword to refer to the type",
       "2: In C, the name of this type is `struct d`"},
  });
}

TEST(CompileErrors, AHabitOfAnotherLanguageIsNamed) {
  const std::string python = "  File \"a.py\", line 1\nSyntaxError: invalid syntax";
  const std::string elif = "int main() {\n  if (1) f();\n  elif (2)\n    f();\n}";
  expect_all({
      {"a.c", elif, "a.c:3:11: error: expected ‘;’ before ‘f’", "3: This language has no `elif`"},
      {"a.c", "#define elif else if\n" + elif, "a.c:4:11: error: odd", "4: The compiler refuses"},
      {"a.py", "if a && b: pass", python, "1: This language has no `&&`. Write `and`."},
      {"a.py", "n++  # one more", python, "1: This language has no `++`"},
      {"a.py", "a = 1 + +2 '&&' b", python, "1: Something here breaks"},
      {"a.c", "#include <iostream>", "a.c:1:10: fatal error: iostream: No such file or directory",
       "1: This library belongs to C++"},
  });
}

TEST(CompileErrors, AMessageIsNotTakenForOneLikeIt) {
  expect_all({
      {"a.c", "int a b = 0;",
       "a.c:1:7: error: expected ‘=’, ‘,’, ‘;’, ‘asm’ or ‘__attribute__’ before ‘b’",
       "1: Something here breaks"},
      {"a.py", "a-b = 3",
       "  File \"a.py\", line 1\nSyntaxError: cannot assign to expression here. Maybe you meant "
       "'==' instead of '='?",
       "1: Only a variable can be changed"},
      {"a.c", "/* a\nint b;", "a.c:1:1: error: unterminated comment", "1: A comment is opened"},
  });
}

TEST(CompileErrors, AnotherEncodingIsNoSlipOfGrammar) {
  const std::string cause = ": This line is not plain text";
  expect_all({
      {"a.py", "# s\xF3\n", "SyntaxError: invalid or missing encoding declaration", "1" + cause},
      {"a.py", "# é\n\n# s\xF3\n", "UnicodeDecodeError: 'utf-8' codec can't decode", "3" + cause},
      {"a.py", std::string("\na\0", 3), "ValueError: source code string cannot contain null bytes",
       "2" + cause},
  });
}

TEST(CompileErrors, TheLinkersErrorsHaveALineToo) {
  expect_all({
      {"a.c", "\nint mian() {}", "(.text+0x17): undefined reference to `main'",
       "2: The program starts in"},
      {"a.c", "int f() {}", "a.c: error: undefined symbol: main",
       "0: The program has no function `main`"},
      {"a.cpp", "int f(int);\nint main() {\n  f(1);\n}",
       "a.cpp:(.text+0xa): undefined reference to `f(int)'", "3: `f` is used but never defined"},
      {"a.c", "#define N (100000 + 5)\ntypedef long long ll;\nll t[N][N];",
       "a.c:(.text+0x9): relocation truncated to fit: R_X86_64_PC32 against symbol `n'",
       "3: `t` has 100005 × 100005 elements, which take at least 76301 MB"},
  });
}

TEST(CompileErrors, AnErrorInAHeaderIsTracedToTheProgram) {
  const std::string source = "int main() {\n  return max(1, 2, 3);\n}";
  expect_all({
      {"a.cpp", source,
       "a.cpp:2:8:   required from here\n/usr/include/c++/12/bits/stl_algobase.h:303:17: error: "
       "‘__comp’ cannot be used as a function",
       "2: The last argument"},
      {"a.cpp", source,
       "/usr/include/c++/12/bits/stl_algobase.h:303:11: error: called object type 'int' is not a "
       "function or function pointer\na.cpp:2:5: note: in instantiation of function template "
       "specialization 'std::max<int, int>' requested here",
       "2: The last argument"},
  });
}

TEST(CompileErrors, PythonsAdviceIsForPythonOnly) {
  expect_all({
      {"a.py", "x = 1\nif x\n  x = 2",
       "  File \"a.py\", line 2\n    if x\n        ^\nSyntaxError: expected ':'",
       "2: Python expected a `:`"},
      {"a.c", "int a = 1 ? 2;", "a.c:1:14: error: expected ‘:’ before ‘;’ token",
       "1: The compiler expected `:`"},
  });
}

TEST(CompileErrors, Gcc14And15AreUnderstood) {
  const std::string source = "#include <print>\nint main() {}";
  const auto says = [&](const std::string& file, const std::string& words, const char* start) {
    return Refusal{file, source, file + ":2:1: error: " + words, std::string("2: ") + start};
  };
  expect_all({
      says("a.c",
           "implicit declaration of function 'sqrt' [-Wimplicit-function-declaration]\n"
           "a.c:1:1: note: include '<math.h>' or provide a declaration of 'sqrt'",
           "To use `sqrt`, add `#include <math.h>`"),
      says("a.c", "implicit declaration of function 'max' [-Wimplicit-function-declaration]",
           "C has no `max`"),
      says("a.c", "implicit declaration of function 'gets'; did you mean 'fgets'?",
           "`gets` was removed"),
      says("a.c", "implicit declaration of function 'prinft'; did you mean 'printf'?",
           "`prinft` is called but not declared"),
      says("a.c",
           "initialization of 'char' from 'char *' makes integer from pointer without a cast "
           "[-Wint-conversion]",
           "A number and an address"),
      says("a.c",
           "passing argument 1 of 'f' from incompatible pointer type "
           "[-Wincompatible-pointer-types]\n"
           "a.c:1:13: note: expected 'int *' but argument is of type 'int (*)[2]'",
           "A pointer or an array of one type"),
      says("a.c", "'return' with no value, in function returning non-void [-Wreturn-mismatch]",
           "The function promises a value"),
      says("a.c", "'return' with a value, in function returning void [-Wreturn-mismatch]",
           "This `return` gives a value"),
      says("a.cpp", "'format' was not declared in this scope", "`format` is not known here"),
      says("a.cpp",
           "'vector' is not a member of 'std'\na.cpp:1:1: note: 'std::vector' is defined in header "
           "'<vector>'; this is probably fixable by adding '#include <vector>'",
           "To use `vector`, add `#include <vector>`"),
      says("a.cpp", "'print' is not a member of 'std'; did you mean 'printf'?",
           "This belongs to a C++ newer"),
  });
}

TEST(CompileErrors, TheTypeOfMainIsBlamedOnItsOwnLine) {
  expect_all({
      {"a.cpp", "#define int long long\n\nint main() {}",
       "a.cpp:1:13: error: '::main' must return 'int'", "3: The `#define int` also changes"},
      {"a.cpp", "// #define int long long\nvoid main() {}",
       "a.cpp:2:1: error: ‘::main’ must return ‘int’", "2: In C++, `main` is declared as"},
  });
}

TEST(CompileErrors, Java8And17NameTheVersionThatIsNeeded) {
  const std::string missing = "A.java:2: error: cannot find symbol\n  symbol:   ";
  expect_all({
      {"A.java", "void main() {}", "A.java:1: error: class, interface, or enum expected",
       "1: A `main` outside a class needs Java 25"},
      {"A.java", "void main() {}", "A.java:1: error: class, interface, enum, or record expected",
       "1: A `main` outside a class needs Java 25"},
      {"A.java", "class A { void f() {\n var a = 1; } }", missing + "class var",
       "2: Java has `var` only from version 10"},
      {"A.java", "class A { void f() {\n IO.println(1); } }", missing + "variable IO",
       "2: Java has `IO` only from version 25"},
  });
}

TEST(CompileErrors, WhatPython38LeavesUnsaidIsReadInTheProgram) {
  const std::string vague = "  File \"a.py\", line 2\nSyntaxError: invalid syntax";
  expect_all({
      {"a.py", "a = 1\nif a == 1\n  print(a)\n", vague, "2: Python expected a `:`"},
      {"a.py", "a = int(input()\nprint(a)\n", vague, "1: A `(` is opened here"},
      {"a.py", "a = 1\nmatch a:\n  case 1:\n    pass\n", vague, "2: `match` needs Python 3.10"},
      {"a.py", "a = 1\nif a = 1:\n  pass\n", vague, "2: Something here breaks"},
      {"a.py", "print(\"a)\n",
       "  File \"a.py\", line 1\nSyntaxError: EOL while scanning string literal",
       "1: A quotation mark is opened"},
  });
}

TEST(CompileErrors, TheFirstErrorLeadsEvenIfItIsNotKnown) {
  const auto findings = errors("a.c", "\n\nint x;",
                               "a.c:1:1: warning: odd\n    1 | a.c:1:1: error: quoted\n"
                               "a.c:3:5: error: never seen\na.c:9:1: error: an echo");
  ASSERT_THAT(told(findings), StartsWith("3: The compiler refuses this"));
  EXPECT_EQ(findings.size(), 1);
  EXPECT_EQ(findings[0].tool_words, "a.c:3:5: error: never seen\n");
}

std::string warnings(const std::string& words, const Causes& others = {}, bool right = false) {
  Diagnosed program("a.c", "int main() {\n  int s, t;\n  s += 1;\n  t = 0;\n  return s;\n}",
                    [&](const std::string& input, const Program&) {
                      return right ? right_answer("dice", input) : printing(0);
                    });
  program.judgement.build.words = verbatim(words);
  program.judgement.causes = others;
  return told(find_warnings(program.evidence));
}

TEST(Warnings, OneThatIsNearlyAlwaysABugIsShownUnlessTheProgramPassed) {
  const std::string words =
      "a.c:4:3: warning: suggest parentheses around assignment used as truth value [-Wparentheses]";
  EXPECT_THAT(warnings(words), StartsWith("4: The compiler warns: the condition assigns"));
  EXPECT_EQ(warnings(words, {}, true), "");
  EXPECT_EQ(
      warnings("a.c:4:3: warning: format ‘%d’ expects argument of type ‘int’, but argument 2 has "
               "type ‘long unsigned int’ [-Wformat=]"),
      "");
}

TEST(Warnings, OneThatObiRefusesIsShownButNeverAsTheCause) {
  const std::string words = "a.c:2:3: warning: type defaults to ‘int’ [-Wimplicit-int]";
  EXPECT_THAT(warnings(words, {}, true), StartsWith("2: This compiles here, but GCC 14"));
  EXPECT_THAT(warnings(words, {{.kind = Cause::Kind::kRepair, .line = 4}}),
              HasSubstr("A type is missing"));
  EXPECT_EQ(warnings(words), "");
}

TEST(Warnings, AnotherNeedsAFindingOnItsLineOrItsVariable) {
  const std::string words =
      "a.c:3:5: warning: ‘s’ may be used uninitialized [-Wmaybe-uninitialized]";
  const auto on = [](int line) { return Causes{{.kind = Cause::Kind::kRepair, .line = line}}; };
  EXPECT_EQ(warnings(words), "");
  EXPECT_EQ(warnings(words, on(4)), "");
  EXPECT_THAT(warnings(words, on(5)), HasSubstr("2: The compiler warns: `s` may be used before"));
}

}  // namespace
}  // namespace gabarito::test
