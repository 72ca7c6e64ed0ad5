#include "problems/shower/lib/pricing.h"

#include <algorithm>
#include <cmath>

namespace gabarito::shower {

void tune_prices(Walks& walks, int known, const Deadline& deadline) {
  constexpr double kMomentum = 0.75;  // damps the zigzag between a few walks
  constexpr int kPatience = 5;        // steps without progress before they get shorter
  constexpr double kCooling = 0.6;
  double boldness = 1;

  Prices best = walks.prices();
  std::int64_t lowest_bound = walks.bound();
  Prices prices = best;
  std::vector<double> direction(prices.size());
  const int steps = 2 * static_cast<int>(prices.size());
  for (int step = 0, stalled = 0; step < steps && !deadline.passed(); ++step) {
    if (lowest_bound / kScale <= known) break;
    const std::vector<int> uses = walks.uses();
    double norm = 0;
    for (std::size_t i = 0; i < prices.size(); ++i) {
      direction[i] = kMomentum * direction[i] + (uses[i] - 1);
      norm += direction[i] * direction[i];
    }
    if (norm < 1e-3) break;  // the walk is a queue

    const double length =
        boldness * static_cast<double>(lowest_bound - known * kScale) / std::max(norm, 2.0);
    for (std::size_t i = 0; i < prices.size(); ++i)
      prices[i] += std::llround(length * direction[i]);
    walks.set_prices(prices);

    if (walks.bound() < lowest_bound) {
      best = prices;
      lowest_bound = walks.bound();
      stalled = 0;
    } else if (++stalled == kPatience) {
      boldness *= kCooling;
      stalled = 0;
    }
  }
  walks.set_prices(best);
}

}  // namespace gabarito::shower
