#include "judge/problem_key.h"

#include <utility>

#include "judge/points.h"
#include "judge/tokens.h"
#include "system/memory.h"

namespace gabarito {

BestPlan::BestPlan(const Problem& problem, const Case& test) {
  TextSource source(test.input);
  instance = problem.load(source, {});
  solution = instance->solve({});
  explanation = verify(*instance, solution);
}

Case case_of(const Problem& problem, const Inputs& inputs, Grid grid) {
  std::string input = inputs.to_text(grid);
  std::string answer = std::to_string(problem.answer(input));
  return {std::move(input), std::move(answer), std::move(grid)};
}

ProblemKey::ProblemKey(const Problem& problem, const Overrides& overrides)
    : problem_(problem),
      allowance_{overrides.seconds.value_or(kContestSeconds),
                 overrides.memory.value_or(kContestMegabytes * kMegabyte)} {
  for (const Test& test : tests_) suite_.push_back(with_answer(test));
  if (!overrides.points) return;
  groups_ = find_groups();
  assign_points(groups_, *overrides.points);
}

const std::vector<Group>& ProblemKey::groups() const {
  if (groups_.empty()) groups_ = find_groups();
  return groups_;
}

std::vector<Group> ProblemKey::find_groups() const {
  std::vector<Group> groups;
  const std::vector<Subtask> subtasks = problem_.subtasks();
  for (auto& tests : tests_by_subtask(subtasks, tests_)) {
    const Subtask& subtask = subtasks[groups.size()];
    groups.push_back(
        {std::string(subtask.name), subtask.limits, double(subtask.points), std::move(tests)});
  }
  return groups;
}

std::optional<NamedCase> ProblemKey::fresh(std::uint64_t number) const {
  return with_answer(fresh_test(inputs_, number));
}

bool ProblemKey::accepts(std::string_view output, std::string_view answer) const {
  return same_tokens(output, answer);
}

NamedCase ProblemKey::with_answer(const Test& test) const {
  return {test.name, [this, make = test.make] { return case_of(problem_, inputs_, make()); }};
}

}  // namespace gabarito
