#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "problem/answer_key.h"

namespace gabarito {

// How a package scores a test or a folder of tests. Every version of the ICPC format comes down to
// a tree of these.
struct ScoreTree {
  enum class Combine { kSum, kAverage, kLeast, kMost, kLast };
  enum class Accept { kIfAll, kIfAny, kAlways };

  struct Result {
    bool accepted;
    double score;
  };

  // Tests outside `counted`, which is sorted, score nothing.
  Result evaluate(const Passes& passes, const std::vector<std::size_t>& counted) const;
  // Whether its score is a sum over its children, and so on for the last child, `depth` times.
  bool adds_up(int depth) const;

  // Of a test.
  std::optional<std::size_t> test;
  double if_passed = 0;
  double if_failed = 0;

  // Of a folder.
  std::vector<ScoreTree> children;
  Combine combine = Combine::kSum;
  Accept accept = Accept::kIfAll;
  bool stops_at_failure = false;
  std::vector<std::size_t> required;  // tests without which it scores nothing
};

}  // namespace gabarito
