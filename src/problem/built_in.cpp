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

using Key = std::shared_ptr<const AnswerKey>;

NamedCase with_answer(const Key& key, const Test& test) {
  return {test.name, [key, make = test.make] { return key->case_of(make()); }, test.is_example};
}

Task<std::vector<NamedCase>> fresh_cases(Key key, std::uint64_t first, std::size_t count) {
  std::vector<NamedCase> cases;
  while (cases.size() < count)
    cases.push_back(with_answer(key, fresh_test(*key->shape, first + cases.size())));
  co_return cases;
}

// Cutting a row out can hide a fault that a different, smaller input would show.
bool start_afresh(const Inputs& inputs, Grid& grid, std::size_t index) {
  constexpr std::size_t kFirstSeed = 500;
  constexpr std::size_t kSeeds = 6;
  const std::vector<Size> sizes = small_sizes(inputs);
  const std::size_t families = inputs.families.size();
  if (index / families / kSeeds >= sizes.size()) return false;
  const Size size = sizes[index / families / kSeeds];
  if (size.cells() < size_of(grid).cells()) {
    grid = inputs.families[index % families].make(size, kFirstSeed + index / families % kSeeds);
  }
  return true;
}

std::vector<Simplify> simplifications_of(const std::shared_ptr<const Inputs>& shape) {
  std::vector<Simplify> all;
  const auto add = [&](auto reduce) {
    all.emplace_back([shape, reduce](Case& test, std::size_t index) {
      const bool is_listed = reduce(test.grid, index);
      if (is_listed) test.input = shape->to_text(test.grid);
      return is_listed;
    });
  };
  std::ranges::for_each(shape->reductions, add);
  add([shape](Grid& grid, std::size_t index) { return start_afresh(*shape, grid, index); });
  return all;
}

Task<std::vector<std::optional<Case>>> solve_each(Key key, std::vector<Case> cases) {
  for (Case& test : cases) test.answer = key->solve(test.input);
  co_return std::vector<std::optional<Case>>(cases.begin(), cases.end());
}

Parts parts_of(const Problem& problem, Language comments) {
  constexpr std::string_view kWrong = "wrong_";
  constexpr int kLegal = 42;
  Parts parts;
  for (const SourceFile& file : problem.standalone) {
    const bool is_wrong = file.name.starts_with(kWrong);
    const std::string name(file.name.substr(is_wrong ? kWrong.size() : 0));
    const Part part = part_of(name, problem.commented_file(file.name, comments));
    if (name.starts_with("validator")) {
      parts.validators.push_back({part, kLegal});
    } else if (is_wrong || parts.solution) {
      parts.declared.push_back({part, is_wrong ? "WA" : "AC"});
    } else {
      parts.solution = part;
    }
  }
  return parts;
}

}  // namespace

AnswerKey answer_key_of(const Problem& problem, const Overrides& overrides) {
  AnswerKey key{std::string(problem.name),
                problem.title(),
                {overrides.seconds.value_or(kContestSeconds),
                 overrides.memory.value_or(kContestMegabytes * kMegabyte)}};
  key.shape = std::make_shared<Inputs>(problem.inputs());
  key.solve = [&](std::string_view input) { return std::to_string(problem.answer(input)); };
  const Key solver = std::make_shared<AnswerKey>(key);
  const std::vector<Test> tests = make_suite(problem, *key.shape);
  for (const Test& test : tests) key.suite.push_back(with_answer(solver, test));
  key.fresh = [solver](Runner&, std::uint64_t first, std::size_t count, int) {
    return fresh_cases(solver, first, count);
  };
  key.simplifications = simplifications_of(key.shape);
  key.complete = [solver](Runner&, std::vector<Case> cases) {
    return solve_each(solver, std::move(cases));
  };
  key.parts = [&](Language comments) { return parts_of(problem, comments); };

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
  key.knows_right_outputs = true;
  return key;
}

}  // namespace gabarito
