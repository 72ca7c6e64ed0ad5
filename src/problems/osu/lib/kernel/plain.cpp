// The recurrence. After some sequences, let best be the greatest total, and total[song][b] the
// greatest whose last sequence was played in that song for a bonus of b. If the song's next
// sequence has t > 0 taps, a combo either starts there or goes on:
//
//   total'[song][0] = best                                 + t
//   total'[song][b] = total[song][b - 1]                   + t + b    for 0 < b < 5
//   total'[song][5] = max(total[song][4], total[song][5])  + t + 5
//
// If it is silent, no combo gets through it. Then best' is the greatest of best and every total'.
// This costs O(1) a cell.
#include <array>
#include <climits>
#include <vector>

#include "problems/osu/lib/kernel/kernel.h"

namespace gabarito::osu {
namespace {

constexpr int kImpossible = INT_MIN;  // only ever added to

using ByBonus = std::array<int, kMaxBonus + 1>;
constexpr ByBonus kNoCombo{kImpossible, kImpossible, kImpossible,
                           kImpossible, kImpossible, kImpossible};

ByBonus next_totals(const ByBonus& total, int best, int taps) {
  if (taps == 0) return kNoCombo;
  ByBonus next{};
  next[0] = best + taps;
  for (int bonus = 1; bonus < kMaxBonus; ++bonus) next[bonus] = total[bonus - 1] + taps + bonus;
  next[kMaxBonus] = std::max(total[kMaxBonus - 1], total[kMaxBonus]) + taps + kMaxBonus;
  return next;
}

class PlainTotals : public Totals {
 public:
  explicit PlainTotals(std::size_t songs) : total_(songs, kNoCombo) {}

  int play(const std::uint8_t* taps) override {
    int next_best = best_;
    for (std::size_t song = 0; song < total_.size(); ++song) {
      total_[song] = next_totals(total_[song], best_, taps[song]);
      for (const int total : total_[song]) next_best = std::max(next_best, total);
    }
    return best_ = next_best;
  }

  int leader() const override {
    for (int song = 0; song < std::ssize(total_); ++song) {
      if (std::ranges::max(total_[song]) == best_) return song;
    }
    return 0;
  }

 private:
  std::vector<ByBonus> total_;
  int best_ = 0;
};

}  // namespace

template <>
std::unique_ptr<Totals> start_totals<Isa::kPortable>(std::size_t songs) {
  return std::make_unique<PlainTotals>(songs);
}

template <>
void transpose<Isa::kPortable>(Panel panel, std::size_t first, std::uint8_t* strip) {
  const std::size_t width = panel.width(first);
  for (std::size_t song = 0; song < panel.songs; ++song) {
    const std::uint8_t* const taps = panel.taps + panel.offset(song, first);
    for (std::size_t i = 0; i < width; ++i) strip[i * padded(panel.songs) + song] = taps[i];
  }
}

}  // namespace gabarito::osu
