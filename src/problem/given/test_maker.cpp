#include "problem/given/test_maker.h"

#include <algorithm>
#include <array>

#include "library/text/unicode.h"
#include "problem/given/phrases.h"
#include "problem/parts/phrases.h"
#include "program/language.h"

namespace gabarito {
namespace {

std::string as_answer(std::string text) {
  text.erase(text.find_last_not_of(kWhiteSpace) + 1);
  return text;
}

}  // namespace

GivenTest generated_test(const Parts& parts, std::uint64_t seed, int size) {
  return {.name = formatted("size-{}-seed-{}", size, seed),
          .made_by = Generation{parts.generator, {std::to_string(seed), std::to_string(size)}}};
}

Case given_halves(const GivenTest& test) {
  Case halves;
  if (!test.made_by) {
    if (test.input.size > kLargestInput)
      refuse(test.input.path, say::kTooManyBytes(megabytes(kLargestInput)));
    halves.input = text_of(test.input);
  }
  if (test.answer) {
    if (test.answer->size > kOutputLimit)
      refuse(test.answer->path, say::kTooManyBytes(megabytes(kOutputLimit)));
    halves.answer = as_answer(text_of(*test.answer));
    // No program saved as UTF-8 would print it.
    if (valid_utf8(halves.answer) != halves.answer)
      refuse(test.answer->path, say::kAnswerNotUtf8());
  }
  return halves;
}

TestMaker::TestMaker(const Package& package, Cache& cache)
    : parts_(package.parts),
      files_(package.files),
      trusts_given_tests_(package.is_from_a_contest),
      widest_arguments_(package.tests.empty() ? Words() : package.tests.back().validator_arguments),
      cache_(cache) {
  if (!parts_.solution || !parts_.solution->can_run()) return;
  const double allowed =
      package.seconds.value_or(0) * parts_.solution->program.language->time_factor;
  solution_limits_.cpu_seconds = std::max(kPartLimits.cpu_seconds, 2 * allowed);
  solution_limits_.wall_seconds = std::max(kPartLimits.wall_seconds, 3 * allowed);
}

bool TestMaker::must_validate(const GivenTest& test) const {
  const bool is_ours = test.made_by && test.made_by->generator == parts_.generator;
  return trusts_given_tests_ ? is_ours && can_complete() : !parts_.validators.empty();
}

bool TestMaker::has_work(const GivenTest& test, bool timed) const {
  return test.made_by || !test.answer || timed || must_validate(test);
}

bool TestMaker::can_complete() const {
  return parts_.solution && parts_.solution->can_run() && !parts_.validators.empty() &&
         std::ranges::all_of(parts_.validators, &Part::can_run, &Validator::part);
}

std::string TestMaker::key_of_parts() const {
  std::string keys = formatted("{:?} {:?} {}", files_.input, files_.output, trusts_given_tests_);
  if (parts_.solution) keys += " solution " + key_of(*parts_.solution, cache_);
  if (parts_.checker) keys += " checker " + key_of(*parts_.checker, cache_);
  for (const Validator& validator : parts_.validators)
    keys +=
        formatted(" validator {} {}", key_of(validator.part, cache_), validator.status_if_legal);
  return cache_.key_of({keys});
}

Task<std::vector<TestMaker::Made>> TestMaker::make(Runner& runner, std::vector<GivenTest> tests,
                                                   bool timed) const {
  std::vector<Made> made;
  std::vector<Generation> generations;
  for (const GivenTest& test : tests) {
    made.push_back({given_halves(test)});
    if (test.made_by) generations.push_back(*test.made_by);
  }
  std::vector<std::string> inputs = co_await generate(runner, generations);
  for (std::size_t i = 0, next = 0; i < tests.size(); ++i) {
    if (tests[i].made_by) made[i].test.input = std::move(inputs[next++]);
  }
  co_await require_legal(runner, tests, made);

  std::vector<std::size_t> places;
  std::vector<Job> jobs;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (tests[i].answer && !timed) continue;
    places.push_back(i);
    jobs.push_back(files_.job_for(made[i].test.input));
  }
  std::vector<Outcome> outcomes = co_await solve(runner, std::move(jobs));
  for (std::size_t k = 0; k < outcomes.size(); ++k) {
    const std::size_t i = places[k];
    if (!outcomes[k].succeeded())
      throw PartFault(
          fault_of(*parts_.solution, say::kTheTest(tests[i].name), outcomes[k], solution_limits_));
    made[i].seconds = outcomes[k].seconds;
    if (!tests[i].answer) made[i].test.answer = as_answer(std::move(outcomes[k].out));
  }
  if (parts_.checker) co_await require_accepted(runner, tests, made);
  co_return made;
}

Task<> TestMaker::require_legal(Runner& runner, const std::vector<GivenTest>& tests,
                                const std::vector<Made>& made) const {
  std::vector<std::string> names;
  std::vector<Job> jobs;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (!must_validate(tests[i])) continue;
    names.push_back(tests[i].name);
    jobs.push_back({made[i].test.input, widest_arguments_});
  }
  const auto objections = co_await validate(runner, parts_.validators, std::move(jobs));
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (objections[i]) throw PartFault(objections[i]->as_fault(names[i]));
  }
}

Task<std::vector<Outcome>> TestMaker::solve(Runner& runner, std::vector<Job> jobs) const {
  if (jobs.empty()) co_return {};
  std::vector<Outcome> outcomes =
      co_await run_part(runner, parts_.solution.value(), std::move(jobs), solution_limits_);
  for (Outcome& outcome : outcomes) files_.take_output(outcome);
  co_return outcomes;
}

Task<std::string> TestMaker::answer(Runner& runner, std::string input) const {
  const std::vector<Job> jobs(1, files_.job_for(std::move(input)));
  const Outcome outcome = (co_await solve(runner, jobs)).front();
  if (!outcome.succeeded())
    throw PartFault(fault_of(*parts_.solution, say::kTheInput(), outcome, solution_limits_));
  co_return as_answer(outcome.out);
}

// An answer in a file may be only a hint for the checker, but the solution's is an output.
Task<> TestMaker::require_accepted(Runner& runner, const std::vector<GivenTest>& tests,
                                   const std::vector<Made>& made) const {
  Words names;
  Words printed;
  printed.reserve(tests.size());
  std::vector<Answered> outputs;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (tests[i].answer) continue;
    const Case& test = made[i].test;
    names.push_back(tests[i].name);
    outputs.push_back({test.input, printed.emplace_back(test.answer + "\n"), test.answer});
  }
  const std::vector<Ruling> rulings =
      co_await ask_checker(runner, *parts_.checker, cache_, outputs);
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (rulings[i].fault) throw PartFault(*rulings[i].fault);
    if (rulings[i].share == 1) continue;
    throw PartFault(say::kSolutionRejected(quote(parts_.checker->part.path),
                                           quote(parts_.solution->path), names[i],
                                           quoted_below(rulings[i].words)));
  }
}

Task<std::vector<NamedCase>> TestMaker::fresh(Runner& runner, std::uint64_t first,
                                              std::size_t count, int size) const {
  constexpr std::uint64_t kFirstSeed = 1000;  // past those of the suite
  constexpr std::array kSmallSizes{3, 5, 2, 8, 4, 12, 1, 6, 20, 10, 15};
  std::vector<GivenTest> tests;
  for (std::uint64_t number = first; number < first + count; ++number) {
    const int chosen = size == kAnySmallSize ? kSmallSizes[number % kSmallSizes.size()] : size;
    tests.push_back(generated_test(parts_, kFirstSeed + number, chosen));
  }
  std::vector<Made> made = co_await make(runner, tests, false);
  std::vector<NamedCase> cases;
  for (std::size_t i = 0; i < count; ++i) {
    const auto test = std::make_shared<Case>(std::move(made[i].test));
    cases.push_back({tests[i].name, [test] { return *test; }});
  }
  co_return cases;
}

// A part that fails on a cut input only rules that input out.
Task<std::vector<std::optional<Case>>> TestMaker::complete(Runner& runner,
                                                           std::vector<Case> cases) {
  std::vector<std::optional<Case>> legal(cases.size());
  if (!validators_refuse_junk_) {
    const std::vector<Job> junk(1, {"\x01\xFF ?\n\n-", widest_arguments_});
    validators_refuse_junk_ = (co_await validate(runner, parts_.validators, junk))[0].has_value();
  }
  if (!*validators_refuse_junk_) co_return legal;

  std::vector<Job> jobs;
  jobs.reserve(cases.size());
  for (const Case& test : cases) jobs.push_back({test.input, widest_arguments_});
  const auto objections = co_await validate(runner, parts_.validators, std::exchange(jobs, {}));
  for (std::size_t i = 0; i < cases.size(); ++i) {
    if (!objections[i]) jobs.push_back(files_.job_for(cases[i].input));
  }
  const std::vector<Outcome> outcomes = co_await solve(runner, std::move(jobs));
  for (std::size_t i = 0, next = 0; i < cases.size(); ++i) {
    if (objections[i]) continue;
    const Outcome& outcome = outcomes[next++];
    if (outcome.succeeded()) legal[i] = Case{cases[i].input, as_answer(outcome.out)};
  }
  co_return legal;
}

}  // namespace gabarito
