// How the judge runs a program. Most of these use dice-any, whose answer is six times the count.
#include "support/shell.h"

namespace gabarito::test {
namespace {

class Running : public Shell {
 protected:
  Json judge_cpp(const std::string& outside, const std::string& inside,
                 const std::string& flags = "") {
    save("a.cpp",
         "#include <cstdio>\n#include <cstdlib>\n#include <cstring>\n#include <unistd.h>\n" +
             outside + "\nint main() { int n = 0; scanf(\"%d\", &n);\n" + inside +
             "\nprintf(\"%d\\n\", 6 * n); }\n");
    return judge("dice-any a.cpp --shrink-time 0 " + flags);
  }

  Json judge_script(const std::string& script, const std::string& flags = "") {
    save("a.sh", "read n\n" + script);
    return judge("dice-any --shrink-time 0 " + flags + " -- sh a.sh");
  }

  // Leaves a child in its group and one in a session of its own, and writes down who they are.
  static constexpr const char* kSpawn =
      "sleep 300 & echo $! >>pids; setsid sleep 300 & echo $! >>pids\n";
  void expect_no_survivors() {
    EXPECT_NE(contents(path("pids")), "");
    EXPECT_EQ(run("ps -o pid= -p $(paste -sd, pids)").out, "");
  }
};

TEST_F(Running, AcceptsC) { EXPECT_EQ(judge("dice $ROOT/tests/programs/dice.c")["verdict"], "AC"); }

TEST_F(Running, AcceptsJavaWithAnyClassNameAndADeepStack) {
  save("-from windows.java",
       "\xEF\xBB\xBF// solu\xE7\xE3o\n" + contents(in_repository("tests/programs/any-order.java")));
  EXPECT_EQ(judge("dice-any ./-from*")["verdict"], "AC");
}

TEST_F(Running, PassesNoFileNameThroughAShell) {
  save("-o $(touch hacked) 'é'.cpp", out("gabarito show dice-any --solution cpp"));
  EXPECT_EQ(judge("dice-any ./-o*")["verdict"], "AC");
  EXPECT_FALSE(std::filesystem::exists(path("hacked")));
}

TEST_F(Running, ReportsCompileErrorsInTheCompilersWords) {
  for (const std::string name : {"a.c", "a.cpp", "a.py", "a.java"}) {
    save(name, "oops oops (\n");
    const Json report = judge("osu " + name);
    EXPECT_EQ(report["verdict"], "CE");
    EXPECT_THAT(report["compiler"], HasSubstr("oops"));
  }
}

TEST_F(Running, OwnFailuresAreNoVerdicts) {
  save("a.rs", "");
  save("garbage", "\x7F\x01");
  EXPECT_THAT(refusal(3, "PATH=" BIN " gabarito judge osu examples/mine.cpp"),
              HasSubstr("g++ is not installed"));
  for (const std::string name : {"a.c", "a.py", "a.java"}) {
    save(name, "");
    EXPECT_THAT(refusal(3, "PATH=" BIN " gabarito judge osu " + name),
                HasSubstr("is not installed"));
  }
  EXPECT_THAT(
      refusal(
          3,
          "ulimit -f 1; gabarito judge dice-any --format json -- sh -c 'read n; echo $((6 * n))'"),
      HasSubstr("cannot write"));
  EXPECT_THAT(refusal(2, "gabarito judge osu a.c --memory 3Q"), HasSubstr("at least 1M"));
  EXPECT_THAT(refusal(2, "gabarito judge osu a.c --stress soon"), HasSubstr("seconds"));
  EXPECT_THAT(refusal(2, "gabarito judge osu a.rs"), HasSubstr("cannot tell the language"));
  EXPECT_THAT(refusal(2, "gabarito judge osu lost.cpp"), HasSubstr("no such file"));
  EXPECT_THAT(refusal(2, "gabarito judge osu -- ./lost"), HasSubstr("not a program"));
  EXPECT_THAT(refusal(3, "chmod +x garbage; gabarito judge osu -- ./garbage"),
              HasSubstr("cannot run"));
}

TEST_F(Running, AllowsDeepRecursion) {
  EXPECT_EQ(judge_cpp("int down(int n) { volatile char pad[1000]; pad[0] = 0; return n ? down(n - "
                      "1) + pad[0] : 0; }",
                      "if (n == 999) n += down(60000);")["verdict"],
            "AC");
}

TEST_F(Running, RunningOutOfMemoryIsMle) {
  for (const auto& [outside, inside] : std::vector<std::pair<std::string, std::string>>{
           {"volatile int big[100000000];", "big[n] = 1;"},
           {"", "volatile int big[100000][100000]; big[n][n] = 1;"},
           {"volatile int big[100000][100000];", "big[n][n] = 1;"},
           {"", "for (;;) { char* volatile p = (char*)malloc(1 << 20); memset(p, 1, 1 << 20); }"},
           {"", "char* volatile p = new char[1ULL << 50]; *p = 1;"},
           {"", "volatile char* p = (char*)malloc(1ULL << 50); *p = 1;"}}) {
    EXPECT_EQ(judge_cpp(outside, inside, "--time-limit 5")["verdict"], "MLE") << outside << inside;
  }
  save("a.py", "x = [0] * 10**14\n");
  EXPECT_EQ(judge("osu a.py")["verdict"], "MLE");
  save("a.java",
       "class A { public static void main(String[] a) { int[] x = new int[200000000]; } }");
  EXPECT_EQ(judge("osu a.java")["verdict"], "MLE");
}

TEST_F(Running, LoopingAndSleepingAreTle) {
  EXPECT_EQ(judge_cpp("", "for (volatile int i = 0;; i = 1) {}", "--time-limit 0.2")["verdict"],
            "TLE");
  EXPECT_EQ(judge_script("exec >&- 2>&-; sleep 300", "--time-limit 0.1")["verdict"], "TLE");
}

TEST_F(Running, FloodingEitherStreamIsOle) {
  EXPECT_EQ(judge_script("yes")["verdict"], "OLE");
  EXPECT_EQ(judge_script("yes >&2")["verdict"], "OLE");
}

TEST_F(Running, CrashesAreRe) {
  EXPECT_EQ(judge_cpp("", "*(volatile int*)0 = 1;")["verdict"], "RE");
  EXPECT_THAT(run("gabarito judge dice-any a.cpp").out, HasSubstr("SIGSEGV"));
}

TEST_F(Running, AProgramNeedNotReadItsInput) {
  const Json report = judge("osu --shrink-time 0 -- echo 18");
  EXPECT_EQ(report["tests"][0]["verdict"], "AC");
  EXPECT_EQ(report["verdict"], "WA");
}

TEST_F(Running, WhiteSpaceAndDebuggingOutputDoNotCount) {
  EXPECT_EQ(judge_script(R"(printf ' %d \r\n\r\n' $((6 * n)); echo debugging >&2)")["verdict"],
            "AC");
  EXPECT_EQ(judge_script("printf $((6 * n))")["verdict"], "AC");
  EXPECT_EQ(judge_script("echo $((6 * n)) 0")["verdict"], "WA");
  EXPECT_EQ(judge_script(R"(printf '\377\n')")["verdict"], "WA");
}

TEST_F(Running, NoChildOutlivesATimeOutOrAnExit) {
  EXPECT_EQ(judge_script(kSpawn + std::string("wait"), "--time-limit 0.1")["verdict"], "TLE");
  EXPECT_EQ(judge_script(kSpawn)["verdict"], "WA");
  expect_no_survivors();
}

TEST_F(Running, SparesProcessesThatItDidNotStart) {
  EXPECT_THAT(run("(exec > >(cat); exec gabarito judge osu -- true) | cat").out,
              HasSubstr("Wrong answer"));
}

TEST_F(Running, CountsMemorySharedAfterAForkOnce) {
  EXPECT_EQ(judge_cpp("char big[40 << 20];",
                      "if (n == 999) { memset(big, 1, sizeof big); int child = fork(); "
                      "usleep(100000); if (!child) return big[n]; }",
                      "--memory 70M")["verdict"],
            "AC");
}

TEST_F(Running, NoChildOrFileOutlivesCtrlC) {
  save("a.sh", kSpawn + std::string("kill -INT $PPID; wait"));
  EXPECT_EQ(run("env --default-signal=INT gabarito judge osu -- sh a.sh; echo $?").out, "130\n");
  expect_no_survivors();
  EXPECT_TRUE(std::filesystem::is_empty(path("tmp")));
}

}  // namespace
}  // namespace gabarito::test
