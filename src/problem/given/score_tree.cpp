#include "problem/given/score_tree.h"

#include <algorithm>
#include <numeric>

namespace gabarito {
namespace {

using Combine = ScoreTree::Combine;

double combined(const std::vector<double>& scores, Combine combine) {
  if (combine == Combine::kLeast) return std::ranges::min(scores);
  if (combine == Combine::kMost) return std::ranges::max(scores);
  if (combine == Combine::kLast) return scores.back();
  const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
  return combine == Combine::kAverage ? sum / double(scores.size()) : sum;
}

}  // namespace

ScoreTree::Result ScoreTree::evaluate(const Passes& passes,
                                      const std::vector<std::size_t>& counted) const {
  if (test) {
    const bool passed = passes(*test);
    if (!std::ranges::binary_search(counted, *test)) return {passed, 0};
    return {passed, passed ? if_passed : if_failed};
  }
  if (!std::ranges::all_of(required, passes)) return {false, 0};

  std::vector<double> scores;
  std::size_t accepted = 0;
  for (const ScoreTree& child : children) {
    const Result result = child.evaluate(passes, counted);
    scores.push_back(result.score);
    accepted += result.accepted ? 1 : 0;
    if (!result.accepted && stops_at_failure) break;
  }
  return {accepted == scores.size() || accept == Accept::kAlways ||
              (accept == Accept::kIfAny && accepted > 0),
          combined(scores, combine)};
}

bool ScoreTree::adds_up(int depth) const {
  if (depth == 0 || test) return true;
  // An average over the children before a failure can exceed what one of them is worth.
  const bool sums = combine == Combine::kSum || combine == Combine::kLast ||
                    (combine == Combine::kAverage && !stops_at_failure);
  return (sums || children.size() == 1) && children.back().adds_up(depth - 1);
}

}  // namespace gabarito
