#pragma once

namespace gabarito::osu {

constexpr int kMaxSongs = 100'000;
constexpr int kMaxSequences = 100'000;
constexpr int kMaxTaps = 100;
constexpr int kMaxBonus = 5;
// The source bounds only the two sizes; test suites keep their product to this.
constexpr int kMaxSuiteCells = 1'000'000;

}  // namespace gabarito::osu
