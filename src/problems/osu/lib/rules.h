#pragma once

#include <vector>

#include "problems/osu/lib/taps.h"

namespace gabarito::osu {

// One sequence as it was played.
struct Beat {
  int song;  // from 1
  int taps;
  int bonus;
};

// Plays a plan out by the rules, sharing nothing with the solver.
std::vector<Beat> play(const Taps& taps, const Plan& plan);
std::int64_t total_of(const std::vector<Beat>& beats);

}  // namespace gabarito::osu
