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

TEST(Waiting, OnlyARunAloneSpendsTheWholeLimit) {
  const auto judge_taking = [](double seconds) {
    double lost = 0;
    FakeRunner runner([&](const std::string& input, const Program&) {
      if (std::stoi(input) < 13 || seconds <= runner.seconds_allowed)
        return right_answer("dice-any", input);
      lost += runner.batch_size > 1 ? runner.seconds_allowed : 0;
      return Outcome{.ending = Ending::kCpuLimit};
    });
    const Verdict verdict = judged("dice-any", runner).verdict;
    return std::pair(verdict, lost);
  };
  EXPECT_THAT(judge_taking(0.99), testing::Pair(Verdict::kAC, testing::Le(0.5)));
  EXPECT_THAT(judge_taking(1.01), testing::Pair(Verdict::kTLE, testing::Le(0.5)));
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
