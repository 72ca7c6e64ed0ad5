#include "problem/given/groups.h"

#include <algorithm>
#include <map>
#include <memory>
#include <numeric>

#include "problem/given/test_names.h"
#include "program/excerpt.h"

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

using Tests = std::vector<GivenTest>;

std::vector<Group> folders_in(const std::string& top, const Tests& tests) {
  std::map<std::string, std::vector<std::size_t>> folders;
  for (const std::size_t i : tests_in(top, tests)) {
    const std::string rest = tests[i].name.substr(top.size());
    const std::size_t slash = rest.find('/');
    folders[slash == std::string::npos ? "." : rest.substr(0, slash)].push_back(i);
  }
  std::vector<Group> groups;
  groups.reserve(folders.size());
  for (const auto& [folder, places] : folders)
    groups.push_back(group_of(folder == "." && folders.size() == 1 ? "1" : folder, places));
  std::ranges::stable_sort(groups, naturally_before, &Group::name);
  return groups;
}

}  // namespace

ScoreTree::Result ScoreTree::evaluate(const Earns& earns,
                                      const std::vector<std::size_t>& counted) const {
  const auto passes = [&](std::size_t place) { return earns(place) == 1; };
  if (test) {
    const bool passed = passes(*test);
    if (!std::ranges::binary_search(counted, *test)) return {passed, 0};
    return {passed, passed ? if_passed : if_failed};
  }
  if (!std::ranges::all_of(required, passes)) return {false, 0};

  std::vector<double> scores;
  std::size_t accepted = 0;
  for (const ScoreTree& child : children) {
    const Result result = child.evaluate(earns, counted);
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

std::vector<Group> groups_by_folder(const std::string& top, const Tests& tests) {
  std::vector<Group> groups = folders_in(top, tests);
  // The statement gives away their answers.
  std::erase_if(groups, [](const Group& group) { return is_named_like_examples(group.name); });
  // Names such as "small" and "large" have no order, but their inputs do.
  const auto is_ordinal = [](const Group& group) {
    return group.name.size() == 1 || group.name.find_first_of("0123456789") != std::string::npos;
  };
  const auto largest_input = [&](const Group& group) {
    std::uint64_t bytes = 0;
    for (const std::size_t test : group.tests) bytes = std::max(bytes, tests[test].input.size);
    return bytes;
  };
  if (std::ranges::none_of(groups, is_ordinal)) std::ranges::stable_sort(groups, {}, largest_input);
  if (groups.size() > 1) return groups;
  Group whole = whole_group(tests);
  if (!groups.empty()) whole.name = groups.front().name;
  return {whole};
}

Group group_of(std::string_view name, std::vector<std::size_t> tests) {
  return {.name = one_line(name), .tests = std::move(tests)};
}

Group whole_group(const Tests& tests) {
  return {.name = "1", .points = 100, .tests = tests_in("", tests)};
}

void scale_points(std::vector<Group>& groups) {
  double total = 0;
  for (const Group& group : groups) total += group.points.value_or(0);
  for (Group& group : groups)
    group.points = total > 0 ? std::optional(100 * group.points.value_or(0) / total) : std::nullopt;
}

Share least_of(std::vector<std::size_t> tests) {
  return [tests = std::move(tests)](const Earns& earns) {
    double least = 1;
    for (auto test = tests.begin(); test != tests.end() && least > 0; ++test)
      least = std::min(least, earns(*test));
    return least;
  };
}

Share weighted(std::map<std::size_t, double> weights, std::vector<std::size_t> required) {
  return [weights = std::move(weights), worst = least_of(std::move(required))](const Earns& earns) {
    if (worst(earns) < 1) return 0.0;
    double earned = 0;
    double total = 0;
    for (const auto& [test, weight] : weights) {
      earned += weight * earns(test);
      total += weight;
    }
    return total > 0 ? earned / total : 1;
  };
}

std::vector<Group> scored_groups(const ScoreTree& scoring, const Tests& tests) {
  const auto best_of = [&](const std::vector<std::size_t>& counted) {
    return scoring.evaluate([](std::size_t) { return 1.0; }, counted).score;
  };
  const std::vector<std::size_t> all = tests_in("", tests);
  const double total = best_of(all);
  if (total <= 0) return groups_by_folder("data/secret/", tests);

  std::vector<Group> groups{group_of("1", all)};
  if (scoring.adds_up(2)) {  // data/ and data/secret/
    groups = folders_in("data/secret/", tests);
    const Group sample = group_of("sample", tests_in("data/sample/", tests));
    if (best_of(sample.tests) > 0) groups.insert(groups.begin(), sample);
  }
  const auto tree = std::make_shared<const ScoreTree>(scoring);
  for (Group& group : groups) {
    const double best = best_of(group.tests);
    group.points = 100 * best / total;
    if (best == 0) continue;
    group.share = [tree, best, counted = group.tests](const Earns& earns) {
      return std::min(tree->evaluate(earns, counted).score / best, 1.0);
    };
  }
  return groups;
}

}  // namespace gabarito
