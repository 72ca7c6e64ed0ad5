// The search for a repair, on a runner that knows one program: Python's `print(K * int(input()))`.
#include "causes/diagnosis.h"
#include "judge/diagnosed.h"

namespace gabarito::test {
namespace {

constexpr char kEnd = '\x1E';

std::string output_of(std::string_view source, std::string_view input) {
  const auto factor = fit(source, "print({} * int(input()))");
  return factor ? std::to_string(leading_number((*factor)[0]) * leading_number(input)) : "";
}

Outcome play(const std::string& input, const Program& program) {
  if (program.purpose != Purpose::kTrials) return printing(output_of(program.source, input));
  Outcome replies;
  const auto fields = split(input, {&kEnd, 1});
  for (std::size_t i = 0; i < fields.size(); i += 4) {
    const auto probe = fit(fields[i], "gabarito_probe({})");
    replies.out += formatted("1{0}{1}{0}{2} 1{0}", kEnd, output_of(fields[i], fields[i + 1]),
                             probe ? (*probe)[0] : "0");
  }
  return replies;
}

Judgement searched(FakeRunner& runner, int factor, double seconds = 100) {
  const std::string source = formatted("# six for each\nprint({} * int(input()))\n", factor);
  Judgement judgement = judged("dice-any", runner, submission("a.py", source));
  runner.finish(diagnose(key_of("dice-any"), judgement, runner, {seconds}));
  return judgement;
}

TEST(Search, LeadsWithTheRepairWhetherOrNotTheRunnerBlocks) {
  for (const bool blocks : {true, false}) {
    FakeRunner runner(play);
    runner.blocks = blocks;
    const Cause first = searched(runner, 5).causes.at(0);
    EXPECT_EQ(first.rule, "wrong-constant");
    EXPECT_EQ(first.line, 2);
    EXPECT_EQ(first.fixed_source, "# six for each\nprint(6 * int(input()))\n");
  }
}

TEST(Search, BelievesOnlyARealRun) {
  FakeRunner runner([](const std::string& input, const Program& program) {
    const bool breaks = program.purpose == Purpose::kVerdict && input.starts_with("1000\n");
    return breaks ? printing(0) : play(input, program);
  });
  EXPECT_EQ(searched(runner, 5).find(Cause::Kind::kRepair), nullptr);
}

// The fake's clock goes by its runs, so one that has made many stands for a busy machine.
TEST(Search, CountsItsWorkAndNotTheClock) {
  const auto finds = [](double seconds, int slowness) {
    FakeRunner runner([&](const std::string& input, const Program& program) {
      runner.runs += slowness;
      return play(input, program);
    });
    return searched(runner, 5, seconds).find(Cause::Kind::kRepair) != nullptr;
  };
  EXPECT_FALSE(finds(0.01, 0));
  EXPECT_TRUE(finds(1, 0));
  EXPECT_TRUE(finds(1, 10));  // a check then takes over 2 s
}

TEST(Ranking, PutsTheStrongestEvidenceFirstAndTellsALineOnce) {
  using Kind = Cause::Kind;
  Causes causes{{"aside", {}, Kind::kHint, false},    {"hint", {}, Kind::kHint},
                {"mistake", {}, Kind::kMistake},      {"warning", {}, Kind::kWarning, true, 1},
                {"placed", {}, Kind::kHint, true, 2}, {"echo", {}, Kind::kFault, true, 2},
                {"fault", {}, Kind::kFault, true, 3}, {"repair", {}, Kind::kRepair, true, 4}};
  rank(causes);
  std::string order;
  for (const Cause& cause : causes) order += formatted("{} ", cause.rule);
  EXPECT_EQ(order, "repair fault placed warning mistake hint aside ");
}

}  // namespace
}  // namespace gabarito::test
