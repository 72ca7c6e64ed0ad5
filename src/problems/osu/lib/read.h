#pragma once

#include <memory>

#include "library/input/field.h"
#include "problems/osu/lib/phrases.h"
#include "problems/osu/lib/taps.h"
#include "problems/osu/limits.h"

namespace gabarito::osu {

constexpr Field kSongs{say::osu::kSongCount, 1, kMaxSongs};
constexpr Field kSequences{say::osu::kSequenceCount, 1, kMaxSequences};
constexpr Field kTaps{say::osu::kTapCount, 0, kMaxTaps};

std::unique_ptr<Taps> read_taps(Source& source, const Options& options);

}  // namespace gabarito::osu
