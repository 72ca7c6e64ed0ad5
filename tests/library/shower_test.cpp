#include <gtest/gtest.h>

#include <numeric>

#include "problem/authoring/random.h"
#include "problems/shower/lib/annealing.h"
#include "problems/shower/lib/held_karp.h"
#include "problems/shower/lib/sweep.h"
#include "problems/shower/lib/ties.h"
#include "support/reading.h"

namespace gabarito::test {
namespace {

using shower::Joy;

Joy random_joy(Random& random, int size, int style) {
  Joy joy(size, std::vector<int>(size));
  for (int i = 0; i < size; ++i) {
    for (int j = 0; j < size; ++j) {
      const int clique = i % 3 == j % 3 ? 80'000 : 0;
      const std::array styles{random.between(0, 100'000),
                              random.between(0, 1),
                              clique,
                              clique + random.between(0, 20'000),
                              7 * i,
                              random.one_in(8) ? 3 : 0};
      joy[i][j] = i == j ? 0 : styles[style % styles.size()];
    }
  }
  return joy;
}

Solution by_held_karp(const Joy& joy) {
  const shower::Pairs pairs(joy);
  shower::Queue queue = shower::held_karp(pairs);
  for (int& student : queue.students) ++student;
  return {pairs.to_joy(queue.value), queue.students};
}

TEST(Shower, ScoresByTheRules) {
  Joy joy(5, std::vector<int>(5));
  joy[1][2] = 1;
  joy[2][0] = 10;
  joy[4][0] = 100;
  joy[3][4] = 1000;
  EXPECT_EQ(shower::score(joy, {2, 3, 1, 5, 4}), 2211);
}

TEST(Shower, MatchesEveryQueuePlayedOutTiesIncluded) {
  Random random(1);
  for (int i = 0; i < 2000; ++i) {
    const Joy joy = random_joy(random, random.between(1, 5 + int(i % 20 == 0)), i);
    Plan backwards(joy.size());
    std::iota(backwards.begin(), backwards.end(), 1);
    Solution best;
    do {
      const Plan queue(backwards.rbegin(), backwards.rend());
      if (shower::score(joy, queue) >= best.value) best = {shower::score(joy, queue), queue};
    } while (std::next_permutation(backwards.begin(), backwards.end()));
    ASSERT_EQ(shower::solve(joy), best.value);
    ASSERT_EQ(shower::plan(joy).plan, best.plan);
  }
}

TEST(Shower, SearchMatchesHeldKarpTiesIncluded) {
  Random random(2);
  for (int i = 0; i < 48; ++i) {
    const Joy joy = random_joy(random, random.between(13, 15), i);
    const Solution expected = by_held_karp(joy);
    ASSERT_EQ(shower::solve(joy), expected.value) << i;
    ASSERT_EQ(shower::plan(joy).plan, expected.plan) << i;
  }
}

TEST(Shower, SearchMatchesHeldKarpAboveFifteen) {
  Random random(6);
  for (int style = 0; const int size : {16, 16, 16, 16, 16, 16, 17, 17, 18, 19}) {
    const Joy joy = random_joy(random, size, style++);
    ASSERT_EQ(shower::plan(joy).plan, by_held_karp(joy).plan) << style;
  }
}

// Past Held-Karp's reach, the optimum must be known by construction. Student i brings a[i] to every
// chat, so a queue is worth the sum of a[i] times i's chats, and the keenest belong where there are
// most. A bonus on the pairs of one such queue, growing towards the back, is also greatest there.
TEST(Shower, FindsAKnownOptimumInLargeQueues) {
  Random random(7);
  for (const int size : {20, 23, 24, 25, 32, 48, 64}) {
    Plan queue(size);
    std::iota(queue.begin(), queue.end(), 1);
    random.shuffle(queue);
    const auto chats_at = [&](int place) {
      return shower::chats(place) + (place + 1 < size ? shower::chats(place + 1) : 0);
    };
    Joy joy(size, std::vector<int>(size));
    for (int place = 0; place < size; ++place) {
      auto& row = joy[queue[place] - 1];
      std::ranges::fill(row, 100 * chats_at(place) + random.between(0, 99));
      row[queue[place] - 1] = 0;
      if (place > 0) row[queue[place - 1] - 1] += 50 * place + random.between(0, 49);
    }
    EXPECT_EQ(shower::solve(joy), shower::score(joy, queue)) << size;
  }
}

shower::Tolls random_tolls(Random& random, int students) {
  shower::Tolls tolls;
  for (int i = random.between(0, 3); i > 0; --i) {
    shower::Toll::Fees fees{};
    std::generate_n(fees.begin(), students, [&] { return random.between(0, shower::kHighestFee); });
    tolls.emplace_back(random.between(1, int(shower::only(students)) - 1), fees);
  }
  return tolls;
}

TEST(Shower, NoPricesMemoriesTollsOrWidthCutOffTheOptimum) {
  using namespace shower;
  Random random(3);
  for (int i = 0; i < 600; ++i) {
    const Pairs pairs(random_joy(random, 8, i));
    const int optimum = held_karp(pairs).value;
    const std::int64_t unit = 1 + i % 5 * 20 * kScale;
    Walks::Needs needs{Arcs(pairs), Memories(8)};
    for (int round = 0; round < 3; ++round) {
      const Tolls tolls = random_tolls(random, 8);
      Prices prices;
      while (prices.size() < 8) prices.push_back(random.between(-3000, 3000) * unit);
      while (prices.size() < 8 + tolls.size()) prices.push_back(random.between(0, 300) * unit);
      const Walks walks(pairs, needs.arcs, needs.memories, tolls, prices);
      ASSERT_GE(walks.gap(optimum), 0) << i;
      const auto swept =
          sweep(pairs, walks, optimum, 1 + i % 41, Prefer::kPromise, [] { return false; });
      ASSERT_EQ(swept->best ? swept->best->value
                            : std::min<std::int64_t>(swept->dropped / kScale, optimum),
                optimum);

      needs = walks.needs(optimum, walks.gap(optimum));
      needs.memories.learn_from({{walks.best_walk()}}, 300);
    }
  }
}

TEST(Shower, ATollCostsAQueueNothingAndAWalkThatOverstaysSomething) {
  using namespace shower;
  Random random(11);
  Walk queue(8);
  std::iota(queue.begin(), queue.end(), 0);
  for (int i = 0; i < 1000; ++i) {
    random.shuffle(queue);
    for (const Toll& toll : random_tolls(random, 8)) ASSERT_LE(toll.cost_of(queue), 0) << i;
  }
  const Walk circling{0, 1, 2, 3, 4, 3, 4, 3};
  const Tolls tolls = tolls_against({{circling}}, 1);
  ASSERT_EQ(tolls.size(), 1);
  EXPECT_EQ(tolls[0].set(), only(3) | only(4));
  EXPECT_GT(tolls[0].cost_of(circling), 0);
}

TEST(Shower, WalksThatRememberEveryoneAreQueues) {
  using namespace shower;
  Random random(8);
  const Memories memories({63 - 1, 63 - 2, 63 - 4, 63 - 8, 63 - 16, 63 - 32});
  for (int i = 0; i < 60; ++i) {
    const Pairs pairs(random_joy(random, 6, i));
    const Walks walks(pairs, Arcs(pairs), memories, {}, Prices(6));
    EXPECT_EQ(walks.gap(held_karp(pairs).value), 0) << i;
  }
}

TEST(Shower, BreaksTiesByTheRuleWithNoRoomForASweep) {
  using namespace shower;
  Random random(12);
  for (int i = 0; i < 24; ++i) {
    const Pairs pairs(random_joy(random, 9, i));
    const Queue best = held_karp(pairs);
    const auto first =
        first_by_the_rule(pairs, Walks(pairs), best.value, 0, 0, [] { return false; });
    ASSERT_EQ(first.value_or(Queue()).students, best.students) << i;
  }
}

TEST(Shower, AnnealingGivesAGoodQueueAndItsTrueValue) {
  Random random(9);
  for (int i = 0; i < 60; ++i) {
    const Joy joy = random_joy(random, i < 12 ? 7 : random.between(2, 64), i);
    const shower::Pairs pairs(joy);
    shower::Queue queue = shower::anneal(pairs, shower::in_order(pairs), 5000, i);
    for (int& student : queue.students) ++student;
    ASSERT_EQ(shower::score(joy, queue.students), pairs.to_joy(queue.value)) << i;
    if (i < 12) {
      EXPECT_GE(queue.value, shower::held_karp(pairs).value * 9 / 10) << i;
    }
  }
}

TEST(Shower, GivesTheSameQueueOnAnyNumberOfThreads) {
  Random random(10);
  for (int style = 0; style < 6; ++style) {
    const Joy joy = random_joy(random, 36, style);
    const Solution alone = shower::plan(joy, {.threads = 1});
    EXPECT_EQ(shower::score(joy, alone.plan), alone.value) << style;
    EXPECT_EQ(shower::plan(joy, {.threads = 2}).plan, alone.plan) << style;
  }
}

TEST(Shower, SolvesLargeQueues) {
  Random random(4);
  for (const auto& [size, style] : {std::pair{24, 0}, {24, 4}, {30, 0}}) {
    const Joy joy = random_joy(random, size, style);
    const Solution best = shower::plan(joy);
    EXPECT_EQ(shower::score(joy, best.plan), best.value);
  }
  Joy equal(64, std::vector(64, 100'000));
  for (int i = 0; i < 64; ++i) equal[i][i] = 0;
  EXPECT_EQ(shower::plan(equal).value, 1024 * 200'000);
}

TEST(Shower, LimitsApplyOnlyAboveTwentyFour) {
  Random random(5);
  const Options no_time{.memory = 1U << 20U, .time_limit = {}};
  EXPECT_TRUE(shower::search(random_joy(random, 24, 0), no_time).proven());

  const Joy joy = random_joy(random, 26, 0);
  const shower::Bounds bounds = shower::search(joy, no_time);
  EXPECT_FALSE(bounds.proven());
  EXPECT_EQ(shower::score(joy, bounds.best.plan), bounds.best.value);
  EXPECT_GE(bounds.upper_bound, shower::solve(joy));
  EXPECT_THROW(shower::solve(joy, no_time), ResourceError);
}

TEST(Shower, RefusesBadMatricesAndPlans) {
  EXPECT_THROW(shower::solve(Joy{}), InputError);
  EXPECT_THROW(shower::solve(Joy{{0, 1}, {1}}), InputError);
  EXPECT_THROW(shower::solve(Joy{{0, -1}, {1, 0}}), InputError);
  EXPECT_THROW(shower::solve(Joy{{0, 1}, {1, 1}}), InputError);
  EXPECT_THROW(shower::score({{0, 1}, {1, 0}}, {1, 1}), PlanError);
}

}  // namespace
}  // namespace gabarito::test
