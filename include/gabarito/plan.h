#pragma once

#include <cstdint>
#include <vector>

namespace gabarito {

// A way to play a problem, counted from 1. Each problem's header says what the numbers mean.
using Plan = std::vector<int>;

struct Solution {
  std::int64_t value = 0;
  Plan plan;
};

}  // namespace gabarito
