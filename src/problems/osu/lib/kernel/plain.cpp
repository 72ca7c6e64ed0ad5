#include "problems/osu/lib/kernel/kernel.h"

namespace gabarito::osu {

template <>
void transpose<Isa::kPortable>(Panel panel, std::size_t songs, std::size_t first,
                               std::uint8_t* strip) {
  const std::size_t width = std::min(kTile, panel.sequences - first);
  for (std::size_t song = 0; song < songs; ++song) {
    for (std::size_t sequence = 0; sequence < width; ++sequence) {
      strip[sequence * padded(songs) + song] =
          panel.taps[song * panel.sequences + first + sequence];
    }
  }
}

template <>
int advance<Isa::kPortable>(const std::uint8_t* taps, std::size_t songs, int last_gain,
                            std::uint8_t* runs) {
  int best = kLevel;
  for (std::size_t song = 0; song < songs; ++song) {
    const auto run = [&](int combo) -> std::uint8_t& { return runs[combo * songs + song]; };
    const int here = taps[song];
    int before = 0;
    for (int bonus = kMaxBonus; bonus >= 0; --bonus) {
      before = std::max(before, bonus == 0 ? kLevel : run(bonus - 1) - last_gain + bonus);
      if (bonus < kMaxBonus) run(bonus) = here == 0 ? 0 : before + here;
    }
    best = std::max<int>(best, run(0));
  }
  return best - kLevel;
}

}  // namespace gabarito::osu
