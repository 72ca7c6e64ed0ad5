// The library's search, on every kind of matrix that `gen` can make.
#include <gtest/gtest.h>

#include <numeric>

#include "problems/shower/lib/held_karp.h"
#include "problems/shower/problem.h"

namespace gabarito::test {
namespace {

class ShowerFamily : public testing::TestWithParam<Family> {
 protected:
  static shower::Joy joy(int students, std::uint64_t seed) {
    return GetParam().make({students, students}, seed);
  }
};

TEST_P(ShowerFamily, MatchesHeldKarpTiesIncluded) {
  const std::vector sizes = SANITIZED ? std::vector{13, 15} : std::vector{13, 14, 15, 17, 20};
  for (const int size : sizes) {
    const shower::Joy matrix = joy(size, size);
    const shower::Pairs pairs(matrix);
    shower::Queue best = shower::held_karp(pairs);
    for (int& student : best.students) ++student;
    EXPECT_EQ(shower::solve(matrix), pairs.to_joy(best.value)) << size;
    EXPECT_EQ(shower::plan(matrix).plan, best.students) << size;
  }
}

// Other numbers send the search another way, so a proof that cut off the optimum would show.
TEST_P(ShowerFamily, KeepsItsOptimumWhenStudentsAreRenumbered) {
  constexpr int kSize = 30;
  const shower::Joy matrix = joy(kSize, 1);
  Row number(kSize);
  std::iota(number.begin(), number.end(), 0);
  Random(2).shuffle(number);
  shower::Joy renumbered = matrix;
  for (int i = 0; i < kSize; ++i) {
    for (int j = 0; j < kSize; ++j) renumbered[number[i]][number[j]] = matrix[i][j];
  }
  const Solution best = shower::search(renumbered).best;
  EXPECT_EQ(shower::score(renumbered, best.plan), best.value);
  EXPECT_EQ(shower::solve(matrix), best.value);
}

INSTANTIATE_TEST_SUITE_P(, ShowerFamily, testing::ValuesIn(shower::inputs().all_families()),
                         [](const auto& info) {
                           std::string name(info.param.name);
                           std::erase(name, '-');
                           return name;
                         });

}  // namespace
}  // namespace gabarito::test
