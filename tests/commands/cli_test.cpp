#include "library/text/format.h"
#include "support/shell.h"

namespace gabarito::test {
namespace {

using Cli = Shell;

// Runs a command with a terminal for its standard streams.
std::string on_terminal(const std::string& command) {
  return "script --quiet --return --command '" + command + "' /dev/null";
}

TEST_F(Cli, SolvesFromAFileAPipeAndAnAlias) {
  EXPECT_EQ(out("gabarito solve shower examples/shower.in"), "620\n");
  EXPECT_EQ(out("cat examples/dice.in | gabarito solve torre"), "28\n");
  EXPECT_EQ(out("gabarito solve dice-any - --isa portable --threads 2 <examples/dice.in"), "30\n");
  EXPECT_EQ(out("(echo 9; cat examples/dice.in) >in; (read; gabarito solve dados) <in"), "28\n");
}

TEST_F(Cli, RefusesInputWithOneMessage) {
  save("bad.txt", "Title\n1 2\n1 356\n");
  EXPECT_EQ(refusal(2, "gabarito solve osu bad.txt"),
            "bad.txt:3:3: found 356, expected a number of taps from 0 to 100 (title lines skipped "
            "above the data: 1)\n");
  EXPECT_THAT(refusal(2, "cat bad.txt | gabarito solve osu"), HasSubstr("<stdin>:3:3: found 356"));
  EXPECT_THAT(refusal(2, "gabarito solve osu /dev/zero"), HasSubstr(":1:1: found"));
  EXPECT_THAT(refusal(2, "yes 1 | gabarito solve osu"),
              HasSubstr(":4:1: found one number too many"));
}

TEST_F(Cli, RefusesWithoutWaitingForAPipeToClose) {
  const std::string pipe =
      "mkfifo pipe; exec 3<>pipe; (echo 2000 2000; yes 1 | head -n 30000; echo x) >&3 &\n";
  EXPECT_THAT(refusal(2, pipe + "timeout 60 gabarito solve osu pipe --threads 2"),
              HasSubstr("found \"x\""));
}

TEST_F(Cli, RefusesBadUsage) {
  for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
           {"", "Usage:"},
           {"resolve", "the commands are solve, explain"},
           {"solve", "name a problem"},
           {"solve chess", "the problems are shower, dice, dice-any, osu"},
           {"solve osu a b", "unexpected argument \"b\""},
           {"solve osu --fast", "unknown option \"--fast\"; see gabarito solve --help\n"},
           {"solve osu --fast 3 4", "unknown option \"--fast\""},
           {"-x", "unknown option \"-x\"; see gabarito --help"},
           {"score osu in --plan 1 2",
            "unexpected argument \"2\" (a value with spaces needs quotes)"},
           {"explain osu --all=no", "--all takes no value"},
           {"export osu -o", "-o lacks its value"},
           {"solve osu --threads", "--threads lacks its value"},
           {"solve osu --threads 0", "--threads: found \"0\""},
           {"solve osu --memory 512", "at least 1M"},
           {"solve osu --memory 3Q", "at least 1M"},
           {"solve osu --memory 99999999999999999999G", "at least 1M"},
           {"solve osu --time-limit nan", "a number of seconds"},
           {"solve osu --lang fr", "one of en, pt"},
           {"solve osu missing.txt", "no such file"},
           {"solve osu tmp", "it is a directory"},
           {"solve osu <tmp", "it is a directory"},
           {"score osu examples/osu.in", "--plan is required"},
           {"gen osu --size 3x", "N or NxM"},
           {"gen shower --size 65", "from 1 to 64"},
           {"gen dice --family loaded", "one of random"},
           {"judge osu", "either a source file"},
           {"export osu", "--output is required"}}) {
    EXPECT_THAT(refusal(2, "gabarito " + arguments), HasSubstr(message));
  }
}

TEST_F(Cli, ReportsAFullDiskAndAClosedPipe) {
  EXPECT_THAT(refusal(3, "gabarito solve osu examples/osu.in >/dev/full"),
              HasSubstr("disk is full"));
  EXPECT_THAT(refusal(3, "set -o pipefail; gabarito gen osu --size 100000 | true"),
              HasSubstr("the pipe was closed"));
}

TEST_F(Cli, SpeaksPortugueseWithNoLocaleInstalled) {
  EXPECT_THAT(refusal(2, "LANG=pt_BR.UTF-8 gabarito solve osu"), HasSubstr("esperava um número"));
  EXPECT_THAT(refusal(2, "gabarito --lang=pt solve osu nada"), HasSubstr("inexistente"));
  EXPECT_THAT(out("gabarito solve --help --lang pt"), HasSubstr("Opções:"));
  EXPECT_THAT(out("LC_ALL=pt_BR gabarito --lang en --help"), HasSubstr("Options:"));
}

TEST_F(Cli, KnowsATerminal) {
  EXPECT_THAT(run(on_terminal("gabarito solve osu")).out, HasSubstr("waiting for the input"));
  const std::string explain = on_terminal("gabarito explain dice examples/dice.in");
  EXPECT_THAT(out("TERM=xterm " + explain), HasSubstr("\x1B[1m"));
  EXPECT_THAT(out("TERM=xterm NO_COLOR=1 " + explain), Not(HasSubstr("\x1B")));
  const std::string slow = "(echo 2 1; sleep 1; echo 1; sleep 0.2; echo 2) | gabarito solve osu";
  EXPECT_THAT(out(on_terminal(slow)), HasSubstr("reading… "));
  EXPECT_EQ(run(slow).err, "");
}

TEST_F(Cli, GivesBoundsButNoAnswerForAnUnfinishedProof) {
  EXPECT_THAT(
      refusal(3, "gabarito gen shower --size 40 | gabarito solve shower --time-limit 0"),
      testing::ContainsRegex("best queue found is [0-9 ]+, with joy [0-9]+, and the upper"));
}

TEST_F(Cli, NamesTheLimitThatStoppedAProof) {
  out("gabarito gen shower --family xor --size 64 >in");
  EXPECT_THAT(refusal(3, "gabarito solve shower in --time-limit 0"),
              HasSubstr("time limit of 0 s"));
  EXPECT_THAT(refusal(3, "gabarito solve shower in --memory 1M --time-limit 900"),
              HasSubstr("memory limit of 1 MB"));
  EXPECT_THAT(
      refusal(3, "ulimit -v 16000; gabarito solve shower in --time-limit 900"),
      testing::ContainsRegex("no more memory to give; the best queue .* upper bound is [0-9]+"));
}

TEST_F(Cli, StartsFewerThreadsWhenAddressSpaceIsShort) {
  const std::string answer = out("gabarito gen osu --size 5000x4000 | tee in | gabarito solve osu");
  for (const std::string limit :
       {"-v 40000", "-v 100000", "-v 140000", "-d 100000", "-v 1400000"}) {
    EXPECT_EQ(out("ulimit " + limit + "; gabarito solve osu in --threads 16"), answer) << limit;
  }
}

TEST_F(Cli, RefusesAPlanThatNeverEnds) {
  const std::string score = "gabarito score osu examples/osu.in --memory 1M --plan ";
  EXPECT_THAT(refusal(2, score + "/dev/zero"), HasSubstr("plan, line 1, column 1: found"));
  for (const auto& [plan, message] : std::vector<std::pair<std::string, std::string>>{
           {"yes 1", "more than 1000000 numbers"},
           {"echo [; yes 1,", "more than 1000000 numbers"},
           {"echo [; yes ' '", "too long"},
           {R"(printf '{"a'; yes a | tr -d '\n')", "too long"},
           {R"(echo '{"problem": ['; yes 1,)", "too long"},
           {R"(yes '{"a":')", "too deep"}}) {
    EXPECT_THAT(refusal(2, formatted("{} <({})", score, plan)), HasSubstr(message)) << plan;
  }
}

TEST_F(Cli, SpillsToAFileThatHasNoName) {
  out("gabarito gen osu --family relay --size 3000x2000 >big");
  EXPECT_EQ(out("cat big | gabarito solve osu --memory 1M"), "209400\n");
  EXPECT_THAT(refusal(3, "ulimit -f 1000; gabarito solve osu big --memory 1M"),
              HasSubstr("needs 6 MB"));
  EXPECT_THAT(refusal(3, "TMPDIR=nowhere gabarito solve osu big --memory 1M"),
              HasSubstr("nowhere"));
  EXPECT_EQ(out(R"(mkfifo slow
      gabarito solve osu slow --memory 1M &
      exec 3>slow; head -n 2000 big >&3
      ls -l /proc/$!/fd | grep -c "$TMPDIR"; kill -KILL $!; ls -A tmp)"),
            "1\n");
}

TEST_F(Cli, KeepsToItsMemory) {
  const auto peak_megabytes = [&](const std::string& input, const std::string& command) {
    return std::stoi(out(input + " | env time -f %M gabarito " + command + " 2>&1 >/dev/null")) /
           1024;
  };
  EXPECT_LT(peak_megabytes("gabarito gen osu --size 100000x1000", "solve osu --memory 32M"), 40);
  EXPECT_LT(peak_megabytes("gabarito gen osu --size 1000x100000", "explain osu --memory 32M"), 40);
  EXPECT_LT(peak_megabytes("gabarito gen osu --size 100x100000", "explain osu --memory 2M"), 2 + 8);
  EXPECT_LT(peak_megabytes("gabarito gen dice --size 3000000", "solve dice --threads 2"), 8);
  out("gabarito gen dice --size 300000 >in; gabarito explain dice-any in --format json >plan");
  EXPECT_LT(peak_megabytes("cat in", "score dice-any --plan plan --all --memory 8M"), 16);
  for (const std::string header : {"osu 100000 100000", "osu 20000 20000 1 2", "dice 1000000000"}) {
    EXPECT_THAT(refusal(2, "set -- " + header +
                               "; ulimit -v 100000; echo ${*:2} | gabarito explain $1 --threads 1"),
                HasSubstr("the end of the file"));
  }
  EXPECT_THAT(refusal(3, "gabarito gen dice --size 43691 | gabarito explain dice --memory 1M"),
              HasSubstr("needs at least 2 MB"));
}

}  // namespace
}  // namespace gabarito::test
