#include "problems/dice/lib/kernel/kernel.h"

namespace gabarito::dice {

template <>
bool classify<Isa::kPortable>(const std::uint8_t* faces, std::span<Kind> kinds) {
  for (Kind& kind : kinds) {
    unsigned seen = 0;
    for (int i = 0; i < kFaces; ++i) seen |= 1U << faces[i];
    if (seen != 0b1111110) return false;
    kind = kind_of(faces);
    faces += kFaces;
  }
  return true;
}

template <>
Towers climb<Isa::kPortable>(std::span<const Kind> kinds) {
  Towers towers;
  for (const Kind kind : kinds) {
    for (int bottom = 1; bottom <= kFaces; ++bottom) {
      const int below = towers.top[bottom];
      towers.top[bottom] = kAcross[kind][below];
      towers.sum[bottom] += best_side(below, towers.top[bottom]);
    }
  }
  return towers;
}

}  // namespace gabarito::dice
