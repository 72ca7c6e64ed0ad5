// How the judge runs a program. Most of these use dice-any, whose answer is six times the count.
#include "host/process/run.h"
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

TEST_F(Running, PassesNoFileNameThroughAShell) {
  save("-o $(touch hacked) 'é'.cpp", out("gabarito show dice-any --solution cpp"));
  EXPECT_EQ(judge("dice-any ./-o*")["verdict"], "AC");
  EXPECT_FALSE(std::filesystem::exists(path("hacked")));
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
  EXPECT_THAT(run("gabarito judge dice-any a.cpp --repair-time 0").out,
              HasSubstr("memory that is not its own"));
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
  for (const std::string target : {"$PPID", "$(ps -o ppid= -p $PPID)"}) {
    save("a.sh", kSpawn + ("kill -INT " + target + "; wait"));
    EXPECT_EQ(run("env --default-signal=INT gabarito judge osu -- sh a.sh; echo $?").out, "130\n");
    expect_no_survivors();
    EXPECT_TRUE(std::filesystem::is_empty(path("tmp")));
  }
}

TEST_F(Running, NoChildOutlivesAKilledJudge) {
  save("a.sh",
       kSpawn + std::string("echo $PPID >worker; kill -KILL $(ps -o ppid= -p $PPID); wait"));
  run("gabarito judge osu -- sh a.sh; while ps -o stat= -p $(<worker) | grep -qv Z; do sleep 0.05; "
      "done");
  expect_no_survivors();
}

TEST_F(Running, WaitingForACoreIsNotTheProgramsTime) {
  // It gets a ninth of a core, so 0.4 s of work outlast the 2 s of wall time.
  save("a.c", R"(#include <stdio.h>
      #include <time.h>
      int main() { int n; scanf("%d", &n); while (clock() < CLOCKS_PER_SEC * 0.4); puts("0"); })");
  out("gcc a.c -o spin");
  const Result result = run(R"(core=$(taskset -cp $$ | grep -o '[0-9]*$')
      for i in 1 2 3 4 5 6 7 8; do setsid taskset -c $core timeout 60 sh -c 'while :; do :; done' & done
      trap 'kill $(jobs -p)' EXIT
      echo 'test -e ran || { touch ran; exec taskset -c '$core' ./spin; }' >once
      gabarito judge dice-any --time-limit 0.5 --shrink-time 0 --format json -- sh once)");
  EXPECT_EQ(Json::parse(result.out)["tests"][0]["verdict"], "WA");
}

TEST_F(Running, LimitsHoldOnAKernelWithoutItsShortcuts) {
  const auto ending = [&](const std::string& script, double seconds) {
    return gabarito::run({{"/bin/bash", "-c", kSpawn + script}, path("")},
                         {seconds, 30, 64U << 20U}, {.lists_children = false, .sums_memory = false})
        .ending;
  };
  EXPECT_EQ(ending("setsid bash -c 'while :; do :; done' & wait", 0.2), Ending::kCpuLimit);
  expect_no_survivors();
  EXPECT_EQ(
      ending("for i in 1 2 3; do (head -c 30M /dev/zero; sleep 300) | tail -n 1 & done; wait", 20),
      Ending::kMemoryLimit);
}

TEST_F(Running, TheKernelHoldsABackstopOnCpuTime) {
  EXPECT_EQ(judge_script("sleep 0.2; ulimit -St")["counterexample"]["got"], "2\n");
}

}  // namespace
}  // namespace gabarito::test
