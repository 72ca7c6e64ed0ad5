#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "gabarito/error.h"
#include "gabarito/options.h"
#include "gabarito/plan.h"
#include "gabarito/source.h"

// The rhythm game. A plan is the song played in each sequence.
namespace gabarito::osu {

struct Game {
  std::size_t songs = 0;           // 1 to 100000
  std::size_t sequences = 0;       // 1 to 100000
  std::vector<std::uint8_t> taps;  // 0 to 100 each, one song after another
};

// Throws ResourceError if the taps would not fit in the options' memory.
Game read(Source& source, const Options& options = {});

std::int64_t solve(const Game& game, const Options& options = {});
Solution plan(const Game& game, const Options& options = {});

// These keep to the options' memory at any size, with a temporary file if they must.
std::int64_t solve(Source& source, const Options& options = {});
Solution plan(Source& source, const Options& options = {});

// The total of any choice of songs.
std::int64_t score(const Game& game, const Plan& plan);

}  // namespace gabarito::osu
