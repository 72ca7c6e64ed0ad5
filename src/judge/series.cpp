#include "judge/series.h"

#include <algorithm>
#include <csignal>
#include <utility>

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

// Batches start small, since most wrong programs fail early.
void Series::advance(const Tester& tester) {
  constexpr std::size_t kLargestBatch = 32;
  const std::size_t first = results.size();
  const std::size_t size = repeating_ ? 1 : std::clamp<std::size_t>(first, 1, kLargestBatch);
  std::vector<Recipe> batch;
  for (std::size_t i = first; i < std::min(first + size, count_); ++i)
    batch.push_back(nth_(i).make);

  for (TestRun& run : tester.run(batch)) {
    repeating_ =
        !repeating_ && deserves_another_try(run, std::min(batch.size(), tester.runner.width()) > 1);
    if (repeating_) return;
    const NamedCase test = nth_(results.size());
    results.push_back({test.name, run.verdict, run.outcome.seconds, run.outcome.memory});
    if (run.verdict != Verdict::kAC) {
      failure = Failure{test.make(), std::move(run)};
      return;
    }
    last_passed = std::move(run);
  }
}

}  // namespace gabarito
