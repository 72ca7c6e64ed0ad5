// The recurrence. Let best be the greatest total of the sequences so far. For each song, let
// run[c] be the greatest total that ends in that song with a combo of more than c. A sequence
// with t taps in that song then gives
//
//   run'[c] = t + max(run[k - 1] + k)  over c <= k <= 5,  where run[-1] = best
//   best'   = the greatest run'[0] of any song, or best if all are silent
//
// and a silence ends all of the song's runs. This costs O(1) a cell.
//
// A combo is never worth more than 5 + 4 + 3 + 2 + 1 = 15 over a fresh start, so a run that
// trails best by 16 is as good as none. Runs are therefore kept as run - best + 16, cut off at 0,
// which fits a byte.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "gabarito/options.h"
#include "problems/osu/lib/taps.h"
#include "problems/osu/limits.h"

namespace gabarito::osu {

// What best itself is kept as.
constexpr int kLevel = kMaxBonus * (kMaxBonus + 1) / 2 + 1;
static_assert(kLevel + kMaxBonus + kMaxTaps <= UINT8_MAX);

// Kernels work on squares of this many songs and sequences. Silent songs fill the last one.
constexpr std::size_t kTile = 64;

constexpr std::size_t padded(std::size_t songs) { return (songs + kTile - 1) / kTile * kTile; }

// A strip is up to kTile sequences, each as one row of padded(songs) taps.
constexpr std::size_t strip_bytes(std::size_t songs, std::size_t sequences) {
  return padded(songs) * std::min(sequences, kTile);
}

// Copies the strip that starts at sequence `first` of the panel.
template <Isa isa>
void transpose(Panel panel, std::size_t songs, std::size_t first, std::uint8_t* strip);

// Plays one sequence and returns best' - best. `runs` holds run[0] of every song, then run[1],
// and so on. They are left relative to the old best, so the next call takes the gain off.
template <Isa isa>
int advance(const std::uint8_t* taps, std::size_t songs, int last_gain, std::uint8_t* runs);

}  // namespace gabarito::osu
