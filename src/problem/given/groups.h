#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "problem/answer_key.h"
#include "problem/given/pairing.h"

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

// A group for each folder in `top`, and one for the tests that lie loose there. Examples are no
// group. They have no points, unless there is only one: that holds every test and is worth 100.
std::vector<Group> groups_by_folder(const std::string& top, const std::vector<GivenTest>& tests);

// Those of an ICPC package, which earn what `scoring` gives them, scaled to 100 in all.
std::vector<Group> scored_groups(const ScoreTree& scoring, const std::vector<GivenTest>& tests);

}  // namespace gabarito
