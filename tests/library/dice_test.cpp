#include <gtest/gtest.h>

#include <numeric>

#include "problem/authoring/random.h"
#include "support/reading.h"

namespace gabarito::test {
namespace {

using dice::Dice;

Dice random_dice(Random& random, int count, int kinds) {
  Dice choices(kinds);
  std::vector faces{1, 2, 3, 4, 5, 6};
  for (auto& die : choices) {
    random.shuffle(faces);
    std::ranges::copy(faces, die.begin());
  }
  Dice dice(count);
  for (auto& die : dice) die = choices[random.between(0, kinds - 1)];
  return dice;
}

std::string to_text(const Dice& dice, char after_die) {
  std::string text = std::to_string(dice.size()) + "\n";
  for (const auto& die : dice) {
    for (const int face : die) text += {char('0' + face), ' '};
    text.back() = after_die;
  }
  return text;
}

std::int64_t best_of_six_towers(const Dice& dice) {
  std::int64_t best = 0;
  for (int bottom = 1; bottom <= 6; ++bottom) best = std::max(best, dice::score(dice, {bottom}));
  return best;
}

void expect_optimum(const Dice& dice, const std::vector<std::size_t>& pieces) {
  const std::int64_t optimum = best_of_six_towers(dice);
  for (const Isa isa : every_isa()) {
    const Solution solution = dice::plan(dice, {.isa = isa});
    ASSERT_EQ(solution.value, optimum);
    ASSERT_EQ(dice::score(dice, solution.plan), optimum);
    for (const char after_die : {'\n', ' '}) {
      const std::string text = to_text(dice, after_die);
      for (const std::size_t piece : pieces) {
        ASSERT_EQ(outcome("dice", text, piece, {.isa = isa, .threads = 3}),
                  std::to_string(optimum));
      }
    }
  }
}

TEST(Dice, ScoresByTheRules) {
  const Dice dice{{1, 2, 3, 4, 5, 6}, {5, 1, 2, 3, 4, 6}};
  EXPECT_EQ(dice::score(dice, {1}), 5 + 4);
  EXPECT_EQ(dice::score(dice, {2}), 6 + 6);
  EXPECT_EQ(dice_any::score(dice, {5, 2, 1}), 4 + 5);
}

TEST(Dice, MatchesTheSixTowersPlayedOut) {
  Random random(1);
  for (int i = 0; i < 2000; ++i) expect_optimum(random_dice(random, 1 + i % 9, 1 + i % 7), {0});
}

TEST(Dice, MatchesThemAroundTheVectorWidthAndOnThreads) {
  Random random(2);
  for (const int count : {15, 16, 17, 31, 32, 33, 64, 119, 120, 121, 241, 1000}) {
    expect_optimum(random_dice(random, count, 100), {0, 7, 500});
  }
  expect_optimum(Dice(1000, {5, 1, 2, 3, 4, 6}), {0});
  expect_optimum(random_dice(random, 210'000, 100), {0, 30'001});
}

TEST(Dice, BreaksTiesTowardsTheLowestValue) {
  EXPECT_EQ(dice::plan({{1, 2, 3, 4, 5, 6}}).plan, Plan{2});
}

TEST(DiceAny, MatchesEveryOrderPlayedOut) {
  Random random(3);
  for (int i = 0; i < 1500; ++i) {
    const Dice dice = random_dice(random, 1 + i % 5, random.one_in(2) ? 1 + i % 3 : 30);
    Plan plan(dice.size() + 1);
    std::iota(plan.begin(), plan.end(), 0);
    std::int64_t best = 0;
    do {
      for (plan[0] = 1; plan[0] <= 6; ++plan[0]) best = std::max(best, dice_any::score(dice, plan));
    } while (std::next_permutation(plan.begin() + 1, plan.end()));
    ASSERT_EQ(dice_any::solve(dice), best);
    ASSERT_EQ(outcome("dice-any", to_text(dice, '\n')), std::to_string(best));
  }
}

TEST(DiceAny, AlwaysBuildsATowerOfSixes) {
  Random random(4);
  for (int i = 0; i < 20'000; ++i) {
    const int count = random.between(1, i % 100 == 0 ? 500 : 9);
    const Dice dice = random_dice(random, count, random.between(1, 6));
    ASSERT_EQ(dice_any::score(dice, dice_any::plan(dice).plan), 6 * count) << to_text(dice, '\n');
  }
}

TEST(Dice, RefusesBadDiceAndPlans) {
  const Dice two(2, {1, 2, 3, 4, 5, 6});
  EXPECT_THROW(dice::solve(Dice{}), InputError);
  EXPECT_THROW(dice::solve({{1, 2, 3, 4, 5, 5}}), InputError);
  EXPECT_THROW(dice_any::solve({{1, 2, 3, 4, 5, 200}}), InputError);
  EXPECT_THROW(dice::score(two, {7}), PlanError);
  EXPECT_THROW(dice_any::score(two, {1, 2, 2}), PlanError);
}

}  // namespace
}  // namespace gabarito::test
