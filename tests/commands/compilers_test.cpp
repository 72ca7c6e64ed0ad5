// The installed compilers beside OBI's GCC 14, and sources saved under any name or encoding.
#include "library/text/format.h"
#include "support/shell.h"

namespace gabarito::test {
namespace {

using testing::StartsWith;

// Each adds two numbers, in C that GCC 12 takes and GCC 14 refuses.
struct OldC {
  const char* source;
  int line;
  const char* advice;
};

constexpr std::array kOldC{OldC{R"(#include <stdio.h>
int main() { int a, b; scanf("%d %d", &a, &b);
  show(a + b); }
int show(int x) { return printf("%d\n", x); })",
                                3, "`show` is used before its definition on line 4."},
                           OldC{R"(#include <stdio.h>
main() { int a, b; scanf("%d %d", &a, &b); printf("%d\n", a + b); })",
                                2, "A type is missing."},
                           OldC{R"(#include <stdio.h>
#include <stdlib.h>
int compare(int *a, int *b) { return *a - *b; }
int main() { int v[2]; scanf("%d %d", v, v + 1);
  qsort(v, 2, sizeof *v, compare); printf("%d\n", v[0] + v[1]); })",
                                5, "`qsort` needs a function of the form"}};

class Compilers : public Shell {
 protected:
  Compilers() { out("mkdir sum; echo 2 3 >sum/1.in; echo 5 >sum/1.sol"); }

  // "VERDICT LINE: advice", of the first finding. `launcher` goes before the command.
  std::string told_of(const std::string& name, const std::string& source,
                      const std::string& launcher = "") const {
    save(name, source);
    const Result result = run(
        formatted("{} gabarito judge sum './{}' --format json --repair-time 0", launcher, name));
    if (result.out.empty()) return formatted("status {}: {}", result.status, result.err);
    Json report = Json::parse(result.out);
    Json& first = report["findings"][0];
    return formatted("{} {}: {}", report["verdict"].get<std::string>(), first["line"].dump(),
                     first["advice"].is_null() ? "" : first["advice"].get<std::string>());
  }

  // Whichever GCC is installed passes for version 12, and lacks <format>.
  std::string as_gcc12() const {
    out(R"(mkdir -p old; cat >old/g++ <<END
#!/bin/sh
[ "\$1" = -dumpversion ] && echo 12 || exec $(command -v g++) -nostdinc++ "\$@"
END
chmod +x old/g++)");
    return "PATH=$PWD/old:$PATH";
  }
};

constexpr const char* kIntRedefined = "#define int long long\n\nint main() {}\n";

TEST_F(Compilers, Gcc14IsExplained) {
  const std::string gcc14 = "env XDG_CACHE_HOME=$USUAL_CACHE $ROOT/scripts/with gcc14";
  ASSERT_THAT(out(gcc14 + " gcc -dumpversion"), StartsWith("14"));
  for (const auto& [source, line, advice] : kOldC)
    EXPECT_THAT(told_of("a.c", source, gcc14), StartsWith(formatted("CE {}: {}", line, advice)));
  EXPECT_THAT(told_of("a.cpp", kIntRedefined, gcc14), StartsWith("CE 3: The `#define int`"));
}

TEST_F(Compilers, WhatObiRefusesGetsItsLine) {
  const bool is_lenient = std::stoi(out("gcc -dumpversion")) < 14;
  for (const auto& [source, line, advice] : kOldC) {
    EXPECT_THAT(
        told_of("a.c", source),
        StartsWith(
            is_lenient
                ? formatted("AC {}: This compiles here, but GCC 14, which OBI uses, refuses it. {}",
                            line, advice)
                : formatted("CE {}: {}", line, advice)));
  }
}

TEST_F(Compilers, AMainOfTheWrongTypeIsTheProgramsFault) {
  EXPECT_EQ(told_of("a.cpp", kIntRedefined),
            "CE 3: The `#define int` also changes the type of `main`. Write `signed main()`.");
}

TEST_F(Compilers, ALackOfFormatIsNotTheProgramsFault) {
  EXPECT_THAT(
      told_of("a.cpp", "#include <format>\nint main() {}", as_gcc12()),
      StartsWith(
          "status 3: gabarito: no verdict: <format> needs GCC 13 or later, and this is GCC 12."));
}

TEST_F(Compilers, AShortMainRunsOrNamesItsJava) {
  const bool has_short_main = std::stoi(out("javac -version 2>&1 | cut -d' ' -f2")) >= 25;
  save("A.java", "class A { void main() { System.out.println(5); } }");
  EXPECT_THAT(run("gabarito judge sum A.java").out,
              HasSubstr(has_short_main ? "Accepted" : "needs Java 25"));
}

TEST_F(Compilers, TheNameOfASourceChangesNoLine) {
  for (const std::string name : {"aula 14:30", "-a: error: \"b\", line 9"}) {
    EXPECT_THAT(told_of(name + ".c", "\nint main() { x = 1; }"), StartsWith("CE 2: `x` is not"));
    EXPECT_THAT(told_of(name + ".py", "\n1 / 0"), StartsWith("RE 2: Line 2 divides"));
    EXPECT_THAT(told_of(name + ".js", "\nlet a = [][0][0];"), StartsWith("RE 2: "));
  }
  EXPECT_THAT(told_of("aula 14:30.c", "int v[2], i = 2;\nint main() { v[i] = 1; }"),
              StartsWith("WA 2: Line 2 writes `v[2]`"));
  EXPECT_THAT(told_of("aula 14:30.java", "class A {\n int n = x; }"),
              StartsWith("CE 2: `x` is not"));
}

TEST_F(Compilers, ARepairKeepsTheStudentsText) {
  out("cd sum; echo 40 17 >2.in; echo 57 >2.sol; echo 8 91 >3.in; echo 99 >3.sol");
  const auto repaired = [&](const std::string& start) {
    save("a.py", start + "\na, b = map(int, input().split())\nprint(a - b)\n");
    return judge("sum a.py --repair-time 60")["findings"][0]["fixed_source"];
  };
  const std::string rest = "\na, b = map(int, input().split())\nprint(a + b)\n";
  EXPECT_EQ(repaired("# coding: cp1252\n# \x93solu\xE7\xE3o\x94"),
            "# coding: cp1252\n# “solução”" + rest);
  EXPECT_EQ(repaired("\uFEFF# solução"), "\uFEFF# solução" + rest);
}

}  // namespace
}  // namespace gabarito::test
