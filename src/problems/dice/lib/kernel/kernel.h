// The recurrence. The value under a die fixes the value on top of it, the one opposite, and so
// the best of its four sides. There are only six towers, one for each value on the table, and a
// run of dice is summed up by where it takes each value and what it adds on the way. Such
// summaries stack, which lets threads take a block each. This costs O(1) a die.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "gabarito/options.h"
#include "problems/dice/limits.h"

namespace gabarito::dice {

// Indexed by a face's value; entry 0 is unused.
template <class T>
using ByValue = std::array<T, kFaces + 1>;

// All that matters of a die is which values are opposite, and those opposite 1, 2 and 3 settle
// it. A kind is these three as the digits of a number in base 6. There are 15 kinds.
using Kind = std::uint8_t;
constexpr ByValue<int> kDigitWeight{0, 1, 6, 36, 0, 0, 0};

constexpr Kind kind_of(const std::uint8_t* faces) {
  int kind = 0;
  for (int i = 0; i < kFaces; ++i) kind += kDigitWeight[faces[i]] * faces[kOpposite[i]];
  return kind;
}

// kAcross[kind][value] is the value opposite.
constexpr auto kAcross = [] {
  std::array<ByValue<std::uint8_t>, 256> across{};
  std::array<std::uint8_t, kFaces> faces{1, 2, 3, 4, 5, 6};
  do {
    for (int i = 0; i < kFaces; ++i) across[kind_of(faces.data())][faces[i]] = faces[kOpposite[i]];
  } while (std::next_permutation(faces.begin(), faces.end()));
  return across;
}();

constexpr int best_side(int bottom, int top) {
  if (bottom != 6 && top != 6) return 6;
  return bottom != 5 && top != 5 ? 5 : 4;
}

// The six towers of a run of dice, by the value at the bottom.
struct Towers {
  ByValue<std::uint8_t> top{0, 1, 2, 3, 4, 5, 6};
  ByValue<std::int64_t> sum{};

  void stack(const Towers& above) {
    for (int bottom = 1; bottom <= kFaces; ++bottom) {
      sum[bottom] += above.sum[top[bottom]];
      top[bottom] = above.top[top[bottom]];
    }
  }
};

// Finds the kind of each die from its six faces, which are at most 6. Returns whether every die
// is a permutation.
template <Isa isa>
bool classify(const std::uint8_t* faces, std::span<Kind> kinds);

template <Isa isa>
Towers climb(std::span<const Kind> kinds);

}  // namespace gabarito::dice
