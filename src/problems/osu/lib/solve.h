#pragma once

#include "problems/osu/lib/taps.h"

namespace gabarito::osu {

Solution plan(const Taps& taps, const Options& options);

}  // namespace gabarito::osu
