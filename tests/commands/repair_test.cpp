#include "support/shell.h"

namespace gabarito::test {
namespace {

// The tests in sums/ ask for the sum of N numbers. So few are quick to check a repair on.
class Repairs : public Shell {
 protected:
  Repairs() {
    out("mkdir sums; cd sums; for n in 1 2 3 5 8; do "
        "(echo $n; seq -s ' ' 3 2 $((2 * n + 1))) > $n.in; echo $((n * n + 2 * n)) > $n.sol; done");
  }

  // With time to spare on a busy machine.
  Json findings(const std::string& arguments) const {
    return judge("--repair-time 300 " + arguments)["findings"];
  }

  void expect_repair(const std::string& file, const std::string& source, int line,
                     const std::string& from, const std::string& to) const {
    save(file, source);
    const Json first = findings("sums " + file).at(0);
    EXPECT_EQ(first["kind"], "repair");
    EXPECT_EQ(first["line"], line);
    EXPECT_EQ(first["fixed_source"], replaced(source, from, to));
    EXPECT_THAT(first["advice"], HasSubstr("all 5 given tests"));
    EXPECT_EQ(contents(path(file)), source);
  }
};

TEST_F(Repairs, MendCpp) {
  expect_repair("a.cpp", R"(#include <cstdio>
#define REP(i, n) for (int i = 0; i < (n); i++)
int main() {
  int n, v[9], sum = 0;
  scanf("%d", &n);
  REP(i, n) scanf("%d", &v[i]);
  REP(i, n) { sum = v[i]; }
  printf("%d\n", sum);
})",
                7, "sum = v", "sum += v");
}

TEST_F(Repairs, MendPython) {
  expect_repair("a.py", "input()\nv = input().split()\nprint(sum(v))\n", 2, "input().split()",
                "list(map(int, input().split()))");
}

TEST_F(Repairs, BlameNoOutputOnAReadWithoutAPrompt) {
  save("a.py", "input()\nprint(sum(map(int, input().split())))\ninput()\n");
  EXPECT_THAT(findings("sums a.py").at(0)["advice"], HasSubstr("`input()` should not be there"));
}

TEST_F(Repairs, MendJavaScript) {
  expect_repair("a.mjs", R"(import readline, { createInterface as open } from "readline"
const lines = []
open({input: process.stdin}).on("line", (line) => lines.push(line)).on("close", () => {
  let sum = 1
  for (const word of lines[1].split(" ")) sum += Number(word)
  console.log(sum)
}))",
                4, "sum = 1", "sum = 0");
}

TEST_F(Repairs, MendJava) {
  expect_repair("a.java", R"(public class Soma {
  static int sum;
  public static void main(String[] words) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int n = in.nextInt();
    while (n >= 0) {
      sum += in.nextInt(); n--;
    }
    System.out.println(sum);
    System.exit(0);
  }
})",
                6, "n >= 0", "n > 0");
}

TEST_F(Repairs, MendJavaThatOpensItsOwnStreams) {
  expect_repair("a.java", R"(import java.io.*;
public class Soma {
  public static void main(String[] words) {
    java.util.Scanner in = new java.util.Scanner(new FileInputStream(FileDescriptor.in));
    int sum = 1;
    for (int n = in.nextInt(); n > 0; n--) sum += in.nextInt();
    new PrintStream(new FileOutputStream(FileDescriptor.out), true).println(sum);
  }
})",
                5, "sum = 1", "sum = 0");
}

TEST_F(Repairs, WidenASumThatOverflows) {
  out("echo 2 2000000000 2000000000 > sums/2.in; echo 4000000000 > sums/2.sol");
  expect_repair("a.java", R"(public class Soma {
  public static void main(String[] words) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int sum = 0;
    for (int n = in.nextInt(); n > 0; n--) sum += in.nextLong();
    System.out.println(sum);
  }
})",
                4, "int sum", "long sum");
}

TEST_F(Repairs, MakeRoomWhereNoOtherEditIsOpen) {
  out("(echo 900; seq 900) > sums/8.in; echo 405450 > sums/8.sol");
  expect_repair("a.c", R"(#include <stdio.h>
int v[100];
#ifdef ONLINE_JUDGE
int main() {
  int sum = 0;
  scanf("%*d");
  for (int i = 0; i < sizeof v / sizeof *v && scanf("%d", &v[i]) == 1; i++) sum += v[i];
  printf("%d\n", sum);
}
#endif)",
                2, "v[100]", "v[1010]");
}

TEST_F(Repairs, EndAnEndlessLoop) {
  expect_repair("a.c", R"(#include <stdio.h>
int main() {
  int n, x, sum = 0;
  scanf("%d", &n);
  while (n >= 0) if (scanf("%d", &x) == 1) sum += x, n--;
  printf("%d\n", sum);
})",
                5, "n >= 0", "n > 0");
}

TEST_F(Repairs, MendTheStepOfALoop) {
  expect_repair("a.c", R"(#include <stdio.h>
int main() {
  int n, v[9], sum = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &v[i]);
  for (int i = 0; i < n; i += 2) sum += v[i];
  printf("%d\n", sum);
})",
                6, "i += 2", "i += 1");
  expect_repair("Main.java", R"(public class Main {
  public static void main(String[] words) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int sum = 0;
    for (int left = in.nextInt(); left > 0; left++) sum += in.nextInt();
    System.out.println(sum);
  }
})",
                5, "left++", "left--");
}

TEST_F(Repairs, MakeTwoEdits) {
  save("a.c", R"(#include <stdio.h>
int main() {
  int n, x, sum = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) { scanf("%d", &x); sum = x; }
  printf("Soma: %d\n", sum);
})");
  const Json found = findings("sums a.c");
  EXPECT_EQ(found.at(0)["line"], 5);
  EXPECT_EQ(found.at(1)["line"], 6);
  save("b.c", found[0]["fixed_source"]);
  EXPECT_EQ(findings("sums b.c"), Json::array());
}

TEST_F(Repairs, LeadWithTheTrueLineOfEachWrongProgramInC) {
  for (const auto& [name, line] : {std::pair{"shower-sum-not-reset", 10},
                                   {"dice-debug-print", 11},
                                   {"dice-empty-if", 11},
                                   {"dice-no-ampersand", 5}}) {
    const std::string file(name);
    const Json first =
        findings(file.substr(0, file.find('-')) + " $ROOT/tests/programs/wrong/" + file + ".c")
            .at(0);
    EXPECT_EQ(first["line"], line) << name;
    EXPECT_THAT(first["advice"], HasSubstr("fresh random inputs"));
  }
}

TEST_F(Repairs, ReorderAGlobalTableOfC) {
  save("a.c", replaced(replaced(contents(in_repository("tests/programs/wrong/dice-empty-if.c")),
                                ");melhor", ")melhor"),
                       "{5,3,4,1,2,0}", "{1,0,3,2,5,4}"));
  EXPECT_THAT(findings("dice a.c").at(0)["fixed_source"], HasSubstr("op[6]={5,3,4,1,2,0}"));
}

TEST_F(Repairs, AreShownOnlyOnRequest) {
  const std::string command =
      "gabarito judge $ROOT/tests/{cases/dice,programs/wrong/dice-empty-if.c} --repair-time ";
  const std::string plain = run(command + "300").out;
  EXPECT_THAT(plain, HasSubstr("Line 11:\n"));
  EXPECT_THAT(plain, Not(HasSubstr("melhor) melhor")));
  EXPECT_THAT(run(command + "300 --show-fix").out,
              HasSubstr("+  11          if(s>melhor) melhor=s;"));
}

}  // namespace
}  // namespace gabarito::test
