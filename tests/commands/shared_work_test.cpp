#include "support/shell.h"

namespace gabarito::test {
namespace {

using SharedWork = Shell;

TEST_F(SharedWork, AHeaderIsCompiledOnceAndChangesNoProgram) {
  out("rm .cache/gabarito/shared; mkdir one; echo >one/1.in; echo plain >one/1.sol");
  const auto judged = [&](const std::string& before, const std::string& body) {
    save("a.cpp", before + "#include <iostream>\nint main() {\n" + body + "\nreturn 3; }\n");
    return run("gabarito judge one a.cpp --repair-time 0").out;
  };
  const std::string tell = "#ifdef KEPT\nreturn 7;\n#endif";
  EXPECT_THAT(judged("", tell), HasSubstr("status 3"));
  EXPECT_THAT(judged("std::string early;\n", ""), HasSubstr("a.cpp:1:"));
  EXPECT_THAT(judged("", "std::max(1, 2L);"),
              testing::AllOf(HasSubstr("a.cpp:3:"), Not(HasSubstr("all.h"))));

  // A mark in what is kept shows when that is used. It keeps the sizes and times that are sealed.
  out("for file in .cache/gabarito/shared/*/all.h*; do touch -r $file stamp\n"
      "echo '#define KEPT //' | dd of=$file bs=15 count=1 conv=notrunc; touch -r stamp $file; "
      "done");
  EXPECT_THAT(judged("// Mine\n#include <cstdio>\n", tell), HasSubstr("status 7"));
  EXPECT_THAT(judged("#define NDEBUG\n", tell), HasSubstr("status 3"));
}

TEST_F(SharedWork, ABuildThatIsMadeAheadShowsTheSame) {
  save("a.c", "int main(void) { volatile int a[2], i = 2; return a[i - 1] = a[i] * 0; }\n");
  out("mkdir one; echo >one/1.in; echo 1 >one/1.sol");
  const std::string judge = "gabarito judge one a.c --repair-time 0 --threads ";
  const std::string alone = run(judge + "1").out;
  EXPECT_THAT(alone, HasSubstr("index 2 out of bounds"));
  EXPECT_EQ(run(judge + "2").out, alone);
}

TEST_F(SharedWork, ADamagedHelperIsMadeAgain) {
  save("a.c", "int main(void) { return puts(\"1\") < 0; }\n");
  EXPECT_THAT(out("mkdir one; echo >one/1.in; echo 1 >one/1.sol; gabarito judge one a.c >first\n"
                  "for file in $(find .cache -type f -size +8k); do\n"
                  "  dd if=/dev/zero of=$file bs=4096 seek=1 count=2 conv=notrunc status=none\n"
                  "  echo damaged; done; gabarito judge one a.c"),
              testing::AllOf(HasSubstr("damaged"), HasSubstr("Accepted")));
}

TEST_F(SharedWork, NobodyWaitsForAHeaderThatIsNotNeeded) {
  save("a.cpp", "#include <iostream>\nint main() {}\n");
  save("b.cpp", "#include <iostream>\nint main() { x }\n");
  // The checked build's header is made to seem under way.
  EXPECT_THAT(run("rm .cache/gabarito/shared; mkdir one; echo >one/1.in; echo >one/1.sol\n"
                  "gabarito judge one b.cpp --threads 1; kept=$(ls .cache/gabarito/shared)\n"
                  "gabarito judge one a.cpp --threads 1\n"
                  "other=.cache/gabarito/shared/$(ls .cache/gabarito/shared | grep -vF \"$kept\" | "
                  "head -1)\n"
                  "rm -r $other; exec 9<$other.lock; flock 9\n"
                  "timeout -s KILL 25 gabarito judge one b.cpp --threads 2 9<&-; echo status $?")
                  .out,
              HasSubstr("status 1"));
}

TEST_F(SharedWork, IsMadeAgainWhenDamaged) {
  save("Main.java", "class Main { public static void main(String[] w) { System.out.print(1); } }");
  save("a.cpp", "#include <iostream>\nint main() { std::cout << 1; }\n");
  const std::string judge = "gabarito judge one Main.java && gabarito judge one a.cpp";
  out("rm .cache/gabarito/shared; mkdir one; echo >one/1.in; echo 1 >one/1.sol; " + judge);
  for (const std::string damage :
       {"dd if=/dev/zero bs=64k seek=8 count=64 conv=notrunc status=none of=", "truncate -s 4M "}) {
    out("set -e; for file in .cache/gabarito/shared/*/*.{jsa,gch}; do chmod u+w $file; " + damage +
        "$file; done");
    EXPECT_EQ(run(judge).status, 0) << damage;
  }
}

TEST_F(SharedWork, JavasErrorsNameTheStudentsOwnFile) {
  save("sol.java", "public class Main {\n  void f() { 1 + 1; }\n}\n");
  EXPECT_THAT(run("gabarito judge dice sol.java").out, HasSubstr("sol.java:2: "));
}

TEST_F(SharedWork, IsNotNeeded) {
  save("a.cpp", "#include <iostream>\nint main() { std::cout << 1; }\n");
  EXPECT_THAT(out("mkdir one; echo >one/1.in; echo 1 >one/1.sol\n"
                  "XDG_CACHE_HOME=/dev/null gabarito judge one a.cpp"),
              HasSubstr("Accepted"));
}

}  // namespace
}  // namespace gabarito::test
