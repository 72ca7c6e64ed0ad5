#include "causes/diagnosis.h"
#include "diagnosed.h"

namespace gabarito::test {
namespace {

TEST(Waiting, TheRunnerIsToldOfTheBuildThatADiagnosisAsksFor) {
  for (const bool is_right : {true, false}) {
    FakeRunner runner([&](const std::string& input, const Program&) {
      return is_right ? right_answer("dice", input) : printing(-1);
    });
    Judgement judgement = judged("dice", runner, submission("a.cpp"), {.diagnosis_follows = true});
    diagnose(key_of("dice"), judgement, runner, {0}).result();
    EXPECT_TRUE(runner.programs.at(1) == runner.expected.back()) << is_right;
  }
}

TEST(Waiting, AFailureThatNeedsALargeInputIsShrunkInFewRuns) {
  FakeRunner runner([](const std::string& input, const Program&) {
    return std::stoi(input) > 900 ? Outcome{.code = 1} : right_answer("dice", input);
  });
  const Judgement judgement = judged("dice", runner);
  EXPECT_EQ(std::stoi(judgement.counterexample.value().test.input), 901);
  EXPECT_LT(runner.runs, 1000);
}

}  // namespace
}  // namespace gabarito::test
