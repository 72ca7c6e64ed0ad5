#include "judge/series.h"

#include <algorithm>
#include <csignal>
#include <utility>

#include "judge/hints.h"

namespace gabarito {
namespace {

// Runs side by side slow each other down, and a kill may have come from anywhere.
bool deserves_another_try(const TestRun& run, bool beside_others) {
  const Outcome& outcome = run.outcome;
  return (run.verdict == Verdict::kTLE && beside_others) ||
         (outcome.ending == Ending::kSignal &&
          (outcome.code == SIGKILL || outcome.code == SIGTERM));
}

}  // namespace

// Batches start small, since most wrong programs fail early. Runs side by side get only a part of
// the time, until one has needed more: one that runs out is repeated alone in any case.
Task<Series> run_series(const Tester& tester, const std::vector<NamedCase>& tests,
                        const GoOn& go_on) {
  constexpr std::size_t kLargestBatch = 32;
  constexpr double kShareOfTime = 0.25;
  const std::size_t count = tests.size();
  Series series;
  Tester hasty = tester;
  hasty.limits = tester.limits.with_time_scaled(kShareOfTime);
  bool is_slow = false;
  for (bool again = false; series.results.size() < count && go_on(series.results.size());) {
    const std::size_t first = series.results.size();
    const std::size_t size = again ? 1 : std::clamp<std::size_t>(first, 1, kLargestBatch);
    std::vector<Recipe> batch;
    for (std::size_t i = first; i < std::min(first + size, count); ++i)
      batch.push_back(tests[i].make);

    const bool beside_others = std::min(batch.size(), tester.runner.width()) > 1;
    is_slow |= again;
    const Tester& chosen = beside_others && !is_slow ? hasty : tester;
    std::vector<TestRun> runs = co_await chosen.run(batch);
    for (TestRun& run : runs) {
      again = !again && deserves_another_try(run, beside_others);
      if (again) break;
      const NamedCase& test = tests[series.results.size()];
      const bool unsure = !failed_for_outside_file(run) && likeness_to_answer(tester.key, run);
      series.results.push_back({test.name, run.verdict, run.outcome.seconds, run.outcome.memory,
                                run.ruling.share, reason_to_review(tester.key, run, test.name)});
      if (run.verdict == Verdict::kAC) {
        series.last_passed = std::move(run);
      } else if (!unsure || !series.failure) {
        series.failure = Failure{test.make(), std::move(run)};
        series.failed = series.results.size() - 1;
        if (!unsure) co_return series;
      }
    }
  }
  co_return series;
}

}  // namespace gabarito
