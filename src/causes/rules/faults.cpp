#include <algorithm>

#include "causes/rules/phrases.h"
#include "causes/rules/rules.h"
#include "gabarito/error.h"
#include "judge/phrases.h"
#include "judge/series.h"
#include "library/text/search.h"
#include "program/messages/rules.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

using Checks = Toolchain::Checks;

// A runner or a machine that has no such build gives nothing, and the verdict stands.
Task<std::optional<std::size_t>> build_checked(const Evidence& evidence, Program program,
                                               Purpose purpose) {
  program.purpose = purpose;
  try {
    const Build build = co_await evidence.runner.build(program);
    co_return build.doubt ? std::nullopt : build.id;
  } catch (const ResourceError&) {
    co_return std::nullopt;
  }
}

Task<std::optional<Crash>> run_checked(const Evidence& evidence, std::size_t build,
                                       const std::string& input, double seconds) {
  const Limits limits{seconds, 2 * seconds, 3 * evidence.limits().memory};  // the checks need room
  try {
    const Job job = evidence.key.files.job_for(input);
    const Outcome outcome = co_await evidence.runner.run_one(build, job, limits);
    if (!outcome.doubt) co_return evidence.language().messages.read_crash(outcome);
  } catch (const ResourceError&) {
    // Such as a ulimit that leaves a sanitizer no room.
  }
  co_return std::nullopt;
}

// A few small tests, and the largest, which come last. The quickest are first.
std::vector<std::size_t> tests_to_check(const Evidence& evidence) {
  constexpr std::size_t kFromEachEnd = 8;
  const std::vector<TestResult>& tests = evidence.judgement.tests;
  const std::size_t count = std::min(tests.size(), evidence.key.suite.size());
  std::vector<std::size_t> chosen;
  for (std::size_t i = count; i-- > 0;) {
    if (i + kFromEachEnd >= count || i % std::max<std::size_t>(count / kFromEachEnd, 1) == 2)
      chosen.push_back(i);
  }
  const auto hundredths = [&](std::size_t i) { return int(100 * tests[i].seconds); };
  std::ranges::stable_sort(chosen, {}, hundredths);
  return chosen;
}

// Checks an accepted program on a few tests, for no longer than its verdict took.
Task<std::optional<Cause>> hidden_fault(const Evidence& evidence) {
  constexpr double kSlowdown = 10;
  const Toolchain& toolchain = evidence.language().toolchain;
  if (toolchain.checks != Checks::kAll || evidence.judgement.seconds <= 0) co_return std::nullopt;
  const double deadline = evidence.runner.now() + evidence.judgement.seconds;
  const auto build =
      co_await build_checked(evidence, evidence.program(), toolchain.check_of_accepted);
  if (!build) co_return std::nullopt;

  for (const std::size_t i : tests_to_check(evidence)) {
    const double left = deadline - evidence.runner.now();
    if (left <= kSlowdown * evidence.judgement.tests[i].seconds) break;
    const Case test = evidence.key.suite[i].make();
    const std::optional<Crash> crash = co_await run_checked(evidence, *build, test.input, left);
    if (!crash || crash->lines.empty()) continue;
    std::optional<Cause> cause = explain_crash(evidence, crash);
    if (cause) cause->words = say::kPassedByLuck(evidence.key.suite[i].name, cause->words);
    co_return cause;
  }
  co_return std::nullopt;
}

Case with_line_end(Case test) {
  if (!test.input.ends_with('\n')) test.input += '\n';
  return test;
}

}  // namespace

Task<std::optional<Crash>> check_for_faults(const Evidence& evidence, Program program,
                                            double seconds) {
  const auto build = co_await build_checked(evidence, std::move(program), Purpose::kFaultCheck);
  if (!build) co_return std::nullopt;
  co_return co_await run_checked(evidence, *build, evidence.failure().test.input, seconds);
}

Task<std::optional<Cause>> explain_failure(const Evidence& evidence) {
  const Checks checks = evidence.language().toolchain.checks;
  const TestRun& run = evidence.failure().run;
  // A runtime that is stopped from outside at the memory limit tells nothing.
  const bool was_silenced = checks == Checks::kMemory &&
                            run.outcome.ending == Ending::kMemoryLimit &&
                            run.sign(Sign::Kind::kStackOverflow) == nullptr;
  if (checks != Checks::kAll && !was_silenced) co_return explain_crash(evidence, run.crash);
  // What the program prints by itself, it would print under the checks too.
  if (mentions(run.outcome.err, {": runtime error: ", "AddressSanitizer"})) co_return std::nullopt;

  const double seconds = run.verdict == Verdict::kTLE ? 0.5 : 4;
  const std::optional<Crash> crash =
      co_await check_for_faults(evidence, evidence.program(), seconds);
  // A refusal of memory can also break a runtime in other ways.
  if (was_silenced && crash && crash->kind != Crash::Kind::kMemory) co_return std::nullopt;
  co_return explain_crash(evidence, crash);
}

Task<Causes> find_faults(const Evidence& evidence) {
  const Judgement& judgement = evidence.judgement;
  if (!judgement.counterexample)
    co_return as_list(co_await hidden_fault(evidence), Cause::Kind::kFault);

  // These hints tell why the program stopped, and a check would show only what came of that.
  if (judgement.verdict == Verdict::kMLE || judgement.has(rule::kHintReadsFile) ||
      judgement.has(rule::kHintMissingReturn))
    co_return {};
  co_return as_list(co_await explain_failure(evidence), Cause::Kind::kFault);
}

Task<Causes> find_missing_line_end(const Evidence& evidence) {
  const Case& test = evidence.failure().test;
  if (test.input.empty() || test.input.ends_with('\n') || evidence.judgement.differing_run)
    co_return {};
  const Tester tester = evidence.judgement.tester(evidence.key, evidence.runner);
  const Case ended = with_line_end(test);
  const TestRun run = co_await tester.run_one(ended);
  if (run.verdict != Verdict::kAC) co_return {};
  // One answer may turn right by chance.
  if (evidence.judgement.verdict == Verdict::kWA) {
    std::vector<NamedCase> tests;
    for (const NamedCase& one : evidence.key.suite)
      tests.push_back({one.name, [&one] { return with_line_end(one.make()); }});
    const GoOn always = [](std::size_t /*passed*/) { return true; };
    const Series series = co_await run_series(tester, tests, always);
    if (series.failure) co_return {};
  }
  Nodes readers = nodes_where(evidence.syntax, reads);
  co_return Causes(1, rule::kNoLineEnd().as(Cause::Kind::kOutput).at(common_line(readers)));
}

}  // namespace gabarito
