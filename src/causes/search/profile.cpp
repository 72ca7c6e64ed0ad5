#include "causes/search/profile.h"

#include <algorithm>
#include <cmath>

#include "causes/search/probes.h"
#include "causes/search/trials.h"
#include "causes/search/variants.h"

namespace gabarito {

Task<std::vector<Share>> profile(const Syntax& syntax, const Program& program, Runner& runner,
                                 const std::string& input, double seconds) {
  constexpr std::int64_t kEndlessFuel = 1'000'000'000'000;
  if (!can_be_probed(syntax)) co_return {};
  const Variants probed =
      co_await build_variants(syntax, with_proper_name(program, syntax), runner, {}, INFINITY);
  if (!probed.build) co_return {};
  const std::vector<Trial> trials{
      {probed.unchanged, input, kEndlessFuel, int(1000 * std::min(seconds, 2.0))}};
  const TrialResult result = (co_await run_trials(runner, *probed.build, trials, INFINITY)).front();

  double total = 0;
  for (const auto& [probe, weight] : result.weights) total += weight;
  std::vector<Share> shares;
  for (const auto& [probe, weight] : result.weights)
    shares.push_back({&probed_node(syntax, probe), weight / total});
  co_return shares;
}

}  // namespace gabarito
