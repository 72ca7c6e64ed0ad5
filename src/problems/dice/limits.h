#pragma once

#include <array>

namespace gabarito::dice {

constexpr int kFaces = 6;
// A-F, B-D and C-E, counted from 0.
constexpr std::array<int, kFaces> kOpposite{5, 3, 4, 1, 2, 0};

constexpr int kContestDice = 1000;
constexpr int kMaxDice = 1'000'000'000;

}  // namespace gabarito::dice
