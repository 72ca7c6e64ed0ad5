#include "judge/fake_runner.h"

namespace gabarito::test {
namespace {

using testing::HasSubstr;

std::string named_in(const Judgement& judgement) {
  if (mistake_of(judgement) == nullptr) return "";
  const Cause& mistake = *mistake_of(judgement);
  return formatted("{}{}{}", mistake.rule, mistake.also.empty() ? "" : " ", mistake.also);
}

Judgement solving(std::string_view problem, const Solver& solve) {
  const Inputs inputs = named(problem).inputs();
  FakeRunner runner([&](const std::string& input, const Program&) {
    return printing(solve(inputs.to_grid(input)));
  });
  return judged(problem, runner, submission("a.c"), {.shrink_seconds = 0});
}

// Of their first variants.
Solver misreading(std::string_view problem, std::string_view id, std::string_view other = "") {
  const std::vector<Mistake> all = named(problem).mistakes();
  const auto find = [&](std::string_view wanted) {
    return std::ranges::find(all, wanted, &Mistake::id);
  };
  return other.empty() ? find(id)->solve : find(id)->with.at(find(other) - all.begin());
}

TEST(Misreadings, AreNamedTwoAtOnce) {
  const Judgement judgement = solving("osu", misreading("osu", "no-cap", "one-song"));
  EXPECT_EQ(named_in(judgement), "no-cap one-song");
  EXPECT_THAT(mistake_of(judgement)->words.en,
              testing::AllOf(HasSubstr("does not stop at 5"), HasSubstr("one song")));
}

TEST(Misreadings, OneBeatsAPairWithTheSameOutputs) {
  EXPECT_EQ(named_in(solving("osu", misreading("osu", "no-cap", "no-bonus"))), "no-bonus");
}

TEST(Misreadings, OfAPairOnlyWhatIsCertainIsNamed) {
  const Judgement judgement = solving("dice", misreading("dice", "any-order", "worst-side"));
  EXPECT_EQ(named_in(judgement), "worst-side");
  EXPECT_THAT(mistake_of(judgement)->words.en,
              testing::AllOf(HasSubstr("cannot tell"), HasSubstr("any order")));
}

TEST(Misreadings, NoPairIsNamedForAGuessFromTheSize) {
  const auto count = [](const Grid& dice) { return std::ssize(dice); };
  EXPECT_EQ(named_in(solving("dice", [&](const Grid& dice) { return 5 * count(dice); })), "");
  EXPECT_EQ(named_in(solving("dice", [&](const Grid& dice) { return 6 * count(dice) - 6; })), "");
}

TEST(Misreadings, ASlipOnOneInputIsNoSecondMistake) {
  const Solver one = misreading("shower", "one-way");
  const Solver pair = misreading("shower", "one-way", "skips-first-order");
  const Judgement judgement = solving("shower", pair);
  EXPECT_EQ(named_in(judgement), "one-way");
  EXPECT_THAT(mistake_of(judgement)->words.en, testing::Not(HasSubstr("1 2 3 4 5")));
  EXPECT_EQ(named_in(solving("shower", [&](const Grid& joy) { return one(joy) + 1; })), "");
}

TEST(Misreadings, NoneIsNamedForAConstant) {
  // The least joy of a queue with repeats is always 0.
  for (const Problem* problem : all_problems())
    EXPECT_EQ(named_in(solving(problem->name, [](const Grid&) { return 0; })), "");
}

// dice-any, answered rightly unless `stops` says so of the count and of how often it has come.
Judgement stopping(const std::function<bool(int count, int nth)>& stops,
                   Ending ending = Ending::kCpuLimit) {
  std::map<int, int> seen;
  FakeRunner runner([&](const std::string& input, const Program&) {
    const int count = std::stoi(input);
    return stops(count, ++seen[count]) ? Outcome{.ending = ending, .seconds = 1}
                                       : printing(six_times_count(input));
  });
  return judged("dice-any", runner);
}

TEST(Slowness, IsNamedAfterManyRightAnswersOnSmallerInputs) {
  const Judgement judgement = stopping([](int count, int) { return count > 8; });
  EXPECT_EQ(named_in(judgement), "too-slow");
  EXPECT_THAT(mistake_of(judgement)->words.en,
              testing::AllOf(HasSubstr(std::to_string(judgement.tests.size() - 1)),
                             HasSubstr("1000 dice")));
  EXPECT_EQ(named_in(stopping([](int count, int nth) { return count == 1000 && nth > 2; })),
            "too-slow");
}

TEST(Slowness, IsNotNamedWhereTheSizeDoesNotExplainIt) {
  EXPECT_EQ(named_in(stopping([](int count, int) { return count > 1; })), "");
  EXPECT_EQ(named_in(stopping([](int count, int nth) { return count == 13 && nth > 2; })), "");
  EXPECT_EQ(named_in(stopping([](int count, int) { return count > 8; }, Ending::kWallLimit)), "");
}

}  // namespace
}  // namespace gabarito::test
