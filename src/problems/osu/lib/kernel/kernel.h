// What the solver asks of an instruction set. plain.cpp states the recurrence and follows it to
// the letter; vector.cpp gives the same results for many songs at once.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "gabarito/options.h"
#include "problems/osu/lib/panel.h"
#include "problems/osu/limits.h"

namespace gabarito::osu {

// The greatest totals of the sequences played so far.
class Totals {
 public:
  virtual ~Totals() = default;

  // Plays one more sequence, given its row of a strip. Returns the greatest total of all.
  virtual int play(const std::uint8_t* taps) = 0;
  // The lowest song in which that total can end, or 0 if all were silent.
  virtual int leader() const = 0;
};

template <Isa isa>
std::unique_ptr<Totals> start_totals(std::size_t songs);

// Silent songs fill the last tile.
constexpr std::size_t padded(std::size_t songs) { return (songs + kTile - 1) / kTile * kTile; }

// A strip is up to kTile sequences, each as one row of padded(songs) taps.
constexpr std::size_t strip_bytes(std::size_t songs, std::size_t sequences) {
  return padded(songs) * std::min(sequences, kTile);
}

// Copies the strip that starts at sequence `first` of the panel.
template <Isa isa>
void transpose(Panel panel, std::size_t first, std::uint8_t* strip);

}  // namespace gabarito::osu
