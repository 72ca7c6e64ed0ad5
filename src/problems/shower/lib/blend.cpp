#include "problems/shower/lib/blend.h"

#include <algorithm>
#include <cmath>

namespace gabarito::shower {

// Each pass takes from the walks that lean the way of the whole, and gives to the others.
Blend blend_of(std::span<const Blended> walks) {
  constexpr int kPasses = 100;
  Blend blend(walks.begin(), walks.end());
  Vector leans(blend.size());
  for (int pass = 0; pass < kPasses; ++pass) {
    Vector whole(blend.front().overuse.size());
    for (const Blended& one : blend) add(whole, one.share, one.overuse);
    double most = 1e-9;
    for (std::size_t i = 0; i < blend.size(); ++i) {
      most = std::max(most, std::abs(leans[i] = dot(blend[i].overuse, whole)));
    }
    double sum = 0;
    for (std::size_t i = 0; i < blend.size(); ++i) sum += blend[i].share *= 1 - leans[i] / most / 2;
    for (Blended& one : blend) one.share /= sum;
  }
  return blend;
}

}  // namespace gabarito::shower
