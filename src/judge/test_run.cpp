#include "judge/test_run.h"

#include <array>
#include <utility>

#include "program/language.h"

namespace gabarito {
namespace {

Verdict verdict_of(const TestRun& run) {
  const Outcome& outcome = run.outcome;
  switch (outcome.ending) {
    case Ending::kCpuLimit:
    case Ending::kWallLimit:
      return Verdict::kTLE;
    case Ending::kMemoryLimit:
      return Verdict::kMLE;
    case Ending::kOutputLimit:
      return Verdict::kOLE;
    default:
      break;
  }
  if (outcome.succeeded()) return run.ruling.share == 1 ? Verdict::kAC : Verdict::kWA;
  // An allocation that is refused outright never shows as memory in use.
  const bool refused =
      run.threw(Crash::Kind::kMemory) || run.sign(Sign::Kind::kAllocationRefused) != nullptr;
  return refused ? Verdict::kMLE : Verdict::kRE;
}

std::string name_of_exception(const TestRun& run) { return run.crash ? run.crash->name : ""; }

}  // namespace

std::string_view to_string(Verdict verdict) {
  constexpr std::array<std::string_view, 7> kNames{"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

TestRun::TestRun(Outcome ran, std::string answer, Ruling ruling, const Program& program)
    : outcome(std::move(ran)),
      expected(std::move(answer)),
      ruling(std::move(ruling)),
      crash(program.language->messages.read_crash(outcome)),
      verdict(verdict_of(*this)) {}

bool TestRun::fails_like(const TestRun& other) const {
  return verdict == other.verdict && outcome.ending == other.outcome.ending &&
         outcome.code == other.outcome.code && outcome.doubt == other.outcome.doubt &&
         name_of_exception(*this) == name_of_exception(other);
}

Task<std::vector<TestRun>> Tester::run(std::vector<Recipe> recipes) const {
  std::vector<Case> cases(recipes.size());  // with their inputs only if a checker needs them
  std::vector<LazyJob> jobs;
  for (std::size_t i = 0; i < recipes.size(); ++i) {
    jobs.emplace_back([&, i] {
      Case test = recipes[i]();
      cases[i] = {key.checker ? test.input : "", std::move(test.answer)};
      return key.files.job_for(std::move(test.input));
    });
  }
  std::vector<Outcome> outcomes = co_await runner.run(build, jobs, limits);
  std::vector<Answered> outputs;
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    key.files.take_output(outcomes[i]);
    if (outcomes[i].succeeded())
      outputs.push_back({cases[i].input, outcomes[i].out, cases[i].answer});
  }
  const std::vector<Ruling> rulings = co_await key.rule_on(runner, outputs);

  std::vector<TestRun> runs;
  for (std::size_t i = 0, ruled = 0; i < outcomes.size(); ++i) {
    const Ruling ruling = outcomes[i].succeeded() ? rulings[ruled++] : Ruling{};
    if (ruling.fault && i == 0) throw PartFault(*ruling.fault);
    if (ruling.fault) break;
    runs.emplace_back(std::move(outcomes[i]), std::move(cases[i].answer), ruling, program);
    if (on_run) on_run(recipes[i], runs.back());
  }
  co_return runs;
}

Task<TestRun> Tester::run_one(const Case& test) const {
  const std::vector<Recipe> alone(1, [&] { return test; });
  co_return (co_await run(alone)).front();
}

}  // namespace gabarito
