#include "diagnosis/checked_run.h"

#include <algorithm>

#include "gabarito/error.h"
#include "text/search.h"

namespace gabarito {
namespace {

bool is_native(Dialect dialect) { return dialect == Dialect::kC || dialect == Dialect::kCpp; }

std::optional<std::size_t> build_checked(const Evidence& evidence, Purpose purpose) {
  Program program = evidence.submission.program;
  program.purpose = purpose;
  const Build build = evidence.runner.build(program);
  return build.doubt ? std::nullopt : build.id;
}

// The checks need room of their own.
Limits limits_of_check(const Evidence& evidence, double seconds) {
  return {seconds, 2 * seconds, 3 * evidence.submission.limits.memory};
}

// A few small tests, and the largest, which come last. The quickest are first.
std::vector<std::size_t> tests_to_check(const Evidence& evidence) {
  constexpr std::size_t kFromEachEnd = 8;
  const std::vector<TestResult>& tests = evidence.judgement.tests;
  const std::size_t count = std::min(tests.size(), evidence.key.suite().size());
  std::vector<std::size_t> chosen;
  for (std::size_t i = count; i-- > 0;) {
    if (i + kFromEachEnd >= count || i % std::max<std::size_t>(count / kFromEachEnd, 1) == 2)
      chosen.push_back(i);
  }
  const auto hundredths = [&](std::size_t i) { return int(100 * tests[i].seconds); };
  std::ranges::stable_sort(chosen, {}, hundredths);
  return chosen;
}

}  // namespace

std::optional<Crash> crash_on_failure(const Evidence& evidence) try {
  const Dialect dialect = evidence.syntax.dialect();
  const auto& [test, run] = *evidence.judgement.counterexample;
  // Python is stopped from outside at the memory limit, and so tells nothing.
  const bool was_silenced = dialect == Dialect::kPython &&
                            run.outcome.ending == Ending::kMemoryLimit &&
                            run.sign(Sign::Kind::kStackOverflow) == nullptr;
  if (!is_native(dialect) && !was_silenced) return read_crash(run.outcome, dialect);
  // What the program prints by itself, it would print under the checks too.
  if (mentions(run.outcome.err, {": runtime error: ", "AddressSanitizer"})) return std::nullopt;

  const auto build = build_checked(evidence, Purpose::kFaultCheck);
  if (!build) return std::nullopt;
  const double seconds = run.verdict == Verdict::kTLE ? 0.5 : 4;
  const Input input = [&text = test.input] { return text; };
  const Outcome checked =
      evidence.runner.run(*build, {input}, limits_of_check(evidence, seconds)).front();
  std::optional<Crash> crash = read_crash(checked, dialect);
  // A refusal of memory can also break Python in other ways.
  if (was_silenced && crash && !mentions(crash->what, {"MemoryError"})) crash.reset();
  return crash;
} catch (const ResourceError&) {
  return std::nullopt;  // the verdict stands on a machine that has no sanitizers
}

std::optional<HiddenCrash> crash_on_passed_tests(const Evidence& evidence) try {
  const Dialect dialect = evidence.syntax.dialect();
  if (!is_native(dialect) || evidence.verdict_seconds <= 0) return std::nullopt;
  Runner& runner = evidence.runner;
  const double deadline = runner.now() + evidence.verdict_seconds;
  const auto build = build_checked(
      evidence, dialect == Dialect::kC ? Purpose::kFaultCheck : Purpose::kQuickFaultCheck);
  if (!build) return std::nullopt;

  for (const std::size_t i : tests_to_check(evidence)) {
    constexpr double kSlowdown = 10;
    const double left = deadline - runner.now();
    if (left <= kSlowdown * evidence.judgement.tests[i].seconds) break;
    const NamedCase& test = evidence.key.suite()[i];
    const Input input = [&] { return test.make().input; };
    const Outcome outcome = runner.run(*build, {input}, limits_of_check(evidence, left)).front();
    if (auto crash = read_crash(outcome, dialect)) return HiddenCrash{test.name, *crash};
  }
  return std::nullopt;
} catch (const ResourceError&) {
  return std::nullopt;
}

}  // namespace gabarito
