#include "repair/profile.h"

#include <algorithm>
#include <cmath>

#include "repair/probes.h"
#include "repair/trials.h"
#include "repair/variants.h"

namespace gabarito {

std::vector<Share> profile(const Syntax& syntax, const Program& program, Runner& runner,
                           const std::string& input, double seconds) {
  constexpr std::int64_t kEndlessFuel = 1'000'000'000'000;
  if (!can_be_probed(syntax)) return {};
  const Variants probed =
      build_variants(syntax, named_as_its_class(program, syntax), runner, {}, INFINITY);
  if (!probed.build) return {};
  const Trial trial{probed.unchanged, input, kEndlessFuel, int(1000 * std::min(seconds, 2.0))};
  const TrialResult result = run_trials(runner, *probed.build, {trial}, INFINITY).front();

  double total = 0;
  for (const auto& [probe, weight] : result.weights) total += weight;
  std::vector<Share> shares;
  for (const auto& [probe, weight] : result.weights)
    shares.push_back({&probed_node(syntax, probe), weight / total});
  return shares;
}

}  // namespace gabarito
