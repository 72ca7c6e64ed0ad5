#include "causes/search/effort.h"

namespace gabarito {

double Effort::deadline() const {
  constexpr double kPatience = 4;
  return budget_.start + kPatience * budget_.seconds;
}

bool Effort::remains(const Phrase& task) const {
  budget_.progress(task(), std::min(spent_ / budget_.seconds, 1.0));
  return spent_ < budget_.seconds && !is_overdue();
}

Task<Variants> Effort::build(std::vector<const Changes*> list) {
  constexpr double kSecondsForAVariant = 0.0008;
  Variants variants = co_await build_variants(syntax_, program_, budget_.runner, std::move(list),
                                              deadline(), last_build_);
  last_build_ = variants.build;
  spent_ += harness_.build_seconds + kSecondsForAVariant * double(variants.each.size());
  co_return variants;
}

Task<std::vector<TrialResult>> Effort::try_out(std::size_t build,
                                               const std::vector<Trial>& trials) {
  constexpr double kUsualBytes = 1000;
  constexpr double kSecondsForSpareFuel = 0.002;
  constexpr std::size_t kAtOnce = 2000;
  std::vector<TrialResult> results;
  for (auto next = trials.begin(); next != trials.end() && spent_ < 2 * budget_.seconds;) {
    const std::vector<Trial> some(next,
                                  next + std::min<std::ptrdiff_t>(kAtOnce, trials.end() - next));
    const auto more = co_await judge_trials(key_, budget_.runner, build, some, deadline());
    for (const TrialResult& result : more) {
      const Trial& trial = *next++;
      const bool is_exhausted = result.state == TrialResult::State::kExhausted;
      const auto steps = double(is_exhausted ? trial.fuel : result.steps);
      const auto bytes = double(trial.variant.size() + trial.input.size());
      spent_ += result.lost_seconds + harness_.trial_seconds * (1 + bytes / kUsualBytes) +
                kSecondsForSpareFuel * steps / double(harness_.spare_fuel);
    }
    append(results, more);
  }
  results.resize(trials.size());
  co_return results;
}

void Effort::count_check(std::size_t runs, double more_seconds) {
  spent_ += harness_.build_seconds + harness_.run_seconds * double(runs) + more_seconds;
}

}  // namespace gabarito
