#include "library/system/memory.h"
#include "problem/answer_key.h"
#include "problem/authoring/suite.h"
#include "problem/points.h"

namespace gabarito {
namespace {

std::vector<Group> groups_of(const Problem& problem, const std::vector<Test>& suite) {
  std::vector<Group> groups;
  const std::vector<Subtask> subtasks = problem.subtasks();
  for (auto& tests : tests_by_subtask(subtasks, suite)) {
    const Subtask& subtask = subtasks[groups.size()];
    groups.push_back(
        {std::string(subtask.name), subtask.limits, double(subtask.points), std::move(tests)});
  }
  return groups;
}

// `use` is given an optimal plan that the scorer has checked.
template <class Use>
auto with_best_plan(const Problem& problem, const Case& test, const Use& use) {
  TextSource source(test.input);
  const std::unique_ptr<Instance> instance = problem.load(source, {});
  const Solution solution = instance->solve({});
  return use(Report{problem, "", solution.plan, verify(*instance, solution)});
}

}  // namespace

AnswerKey answer_key_of(const Problem& problem, const Overrides& overrides) {
  AnswerKey key{std::string(problem.name),
                problem.title(),
                {overrides.seconds.value_or(kContestSeconds),
                 overrides.memory.value_or(kContestMegabytes * kMegabyte)}};
  key.shape = std::make_shared<Inputs>(problem.inputs());
  key.solve = [&](std::string_view input) { return std::to_string(problem.answer(input)); };
  const auto with_answer = [solver = std::make_shared<AnswerKey>(key)](const Test& test) {
    return NamedCase{test.name, [solver, make = test.make] { return solver->case_of(make()); }};
  };
  const std::vector<Test> tests = make_suite(problem, *key.shape);
  for (const Test& test : tests) key.suite.push_back(with_answer(test));
  key.fresh = [with_answer, shape = key.shape](std::uint64_t number) {
    return with_answer(fresh_test(*shape, number));
  };

  const auto groups = std::make_shared<std::vector<Group>>();
  key.groups = [&problem, tests, groups]() -> const std::vector<Group>& {
    if (groups->empty()) *groups = groups_of(problem, tests);
    return *groups;
  };
  if (overrides.points) assign_points(*groups = groups_of(problem, tests), *overrides.points);

  key.validate = [&](std::string_view input) {
    TextSource source(input);
    StrictReader reader(source);
    problem.validate(reader);
    reader.end_of_file();
  };
  key.misreadings = problem.mistakes;
  key.pace = problem.lesson().pace;
  key.scope = problem.statement().scope;
  key.best_plan = [&](const Case& test) {
    return with_best_plan(problem, test, [](const Report& best) { return best.plan; });
  };
  key.explain = [&](const Case& test, const Style& style, const Write& write) {
    with_best_plan(problem, test, [&](const Report& best) { write_text(best, style, write); });
  };
  key.has_one_answer = true;
  return key;
}

}  // namespace gabarito
