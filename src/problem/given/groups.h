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
  Result evaluate(const Earns& earns, const std::vector<std::size_t>& counted) const;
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

// Of these places in the package's tests, with no points yet.
Group group_of(std::string_view name, std::vector<std::size_t> tests);
// One that holds every test, and is worth 100.
Group whole_group(const std::vector<GivenTest>& tests);

// Makes their points add up to 100. If there are none at all, nobody has said what they are worth.
void scale_points(std::vector<Group>& groups);

// For Group::share: the part that the worst of these tests earns; and the part of their weights
// that they earn, once all the required tests pass.
using Share = std::function<double(const Earns&)>;
Share least_of(std::vector<std::size_t> tests);
Share weighted(std::map<std::size_t, double> weights, std::vector<std::size_t> required = {});

// Those of an ICPC package, which earn what `scoring` gives them, scaled to 100 in all.
std::vector<Group> scored_groups(const ScoreTree& scoring, const std::vector<GivenTest>& tests);

}  // namespace gabarito
