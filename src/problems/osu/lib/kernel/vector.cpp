// The recurrence of plain.cpp with one song in each lane, and two changes that fit it in a byte.
//
// A longer combo is never worse, so each song keeps run[c], its greatest total with a last bonus
// of c or more, for c < 5. A sequence with t taps gives
//
//   run'[c] = t + max(run[k - 1] + k)  over c <= k <= 5,  where run[-1] = best
//
// A combo is never worth more than 5 + 4 + 3 + 2 + 1 = 15 over a fresh start, so a run that
// trails best by 16 is as good as none. Runs are therefore kept as run - best + 16, cut off at 0.
#include <array>
#include <cstring>

#include "library/simd/vector.h"
#include "library/system/pages.h"
#include "problems/osu/lib/kernel/kernel.h"

HWY_BEFORE_NAMESPACE();
namespace gabarito::HWY_NAMESPACE {
namespace {

using osu::kTile;

// What best itself is kept as.
constexpr int kLevel = osu::kMaxBonus * (osu::kMaxBonus + 1) / 2 + 1;
static_assert(kLevel + osu::kMaxBonus + osu::kMaxTaps <= UINT8_MAX);

// Byte shuffles are cheap only within 16 bytes, so 16 x 16 squares are turned side by side.
constexpr std::size_t kSide = 16;

// 16 bytes from each of the rows 0, 16, 32... The loads do the crossing between squares.
template <class Tag>
HWY_INLINE hn::Vec<Tag> load_rows(Tag tag, const std::uint8_t* at, std::size_t stride) {
  if constexpr (hn::MaxLanes(Tag{}) == kSide) {
    return hn::LoadU(tag, at);
  } else {
    const hn::Half<Tag> half;
    return hn::Combine(tag, load_rows(half, at + hn::MaxLanes(half) * stride, stride),
                       load_rows(half, at, stride));
  }
}

// kLanes songs by 16 sequences. Four perfect shuffles of the rows make a transposition.
HWY_INLINE void transpose_squares(const std::uint8_t* from, std::size_t from_stride,
                                  std::uint8_t* to, std::size_t to_stride, std::size_t wanted) {
  std::array<Bytes, kSide> rows;
  HWY_UNROLL(16)
  for (std::size_t i = 0; i < kSide; ++i) {
    rows[i] = load_rows(kBytes, from + i * from_stride, from_stride);
  }
  HWY_UNROLL(4)
  for (int round = 0; round < 4; ++round) {
    const auto old = rows;
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < kSide / 2; ++i) {
      rows[2 * i] = hn::InterleaveLower(kBytes, old[i], old[i + kSide / 2]);
      rows[2 * i + 1] = hn::InterleaveUpper(kBytes, old[i], old[i + kSide / 2]);
    }
  }
  HWY_UNROLL(16)
  for (std::size_t i = 0; i < kSide; ++i) {
    if (i < wanted) hn::StoreU(rows[i], kBytes, to + i * to_stride);
  }
}

void transpose(osu::Panel panel, std::size_t first, std::uint8_t* strip) {
  const std::size_t width = panel.width(first);
  const std::size_t to_stride = osu::padded(panel.songs);
  for (std::size_t song = 0; song < panel.songs; song += kTile) {
    const std::uint8_t* from = panel.taps + panel.offset(song, first);
    std::size_t stride = panel.stride(first);
    const std::size_t next_song = song + kTile;

    // At the table's edges, work on a copy so as not to read past them.
    std::array<std::uint8_t, kTile * kTile> edge;
    if (width < kTile || panel.height(song) < kTile) {
      edge.fill(0);
      for (std::size_t row = 0; row < panel.height(song); ++row) {
        std::memcpy(&edge[row * kTile], from + row * stride, width);
      }
      from = edge.data();
      stride = kTile;
    }

    for (std::size_t column = 0; column < width; column += kSide) {
      // The next tile and its place in the strip are too far away for the processor to foresee.
      if (next_song + kTile <= panel.songs) {
        const std::uint8_t* const next = panel.taps + panel.offset(next_song, first) + width - 1;
        for (std::size_t i = column; i < column + kSide; ++i) {
          __builtin_prefetch(next + i * panel.stride(first), 0, 2);
          __builtin_prefetch(strip + i * to_stride + next_song, 1, 2);
        }
      }
      for (std::size_t row = 0; row < panel.height(song); row += kLanes) {
        transpose_squares(from + row * stride + column, stride,
                          strip + column * to_stride + song + row, to_stride, width - column);
      }
    }
  }
}

// Plays one sequence and returns best' - best. `runs` holds run[0] of every song, then run[1],
// and so on. They are left relative to the old best, so the next call takes the gain off.
int advance(const std::uint8_t* taps, std::size_t songs, int last_gain, std::uint8_t* runs) {
  constexpr std::size_t kAhead = 2048;  // a strip of more songs may outgrow the nearer caches
  const Bytes fresh = hn::Set(kBytes, kLevel - osu::kMaxBonus);
  Bytes best = hn::Set(kBytes, kLevel);
  for (std::size_t song = 0; song < songs; song += kLanes) {
    if (song + kAhead < songs) __builtin_prefetch(taps + song + kAhead, 0, 2);
    const Bytes here = hn::LoadU(kBytes, taps + song);
    const auto sounds = hn::Ne(here, hn::Zero(kBytes));
    // These have the full bonus, so what a way lacks of it can come off along with the gain.
    const Bytes points = hn::Add(here, hn::Set(kBytes, osu::kMaxBonus));
    Bytes before = hn::Zero(kBytes);
    HWY_UNROLL(6)
    for (int bonus = osu::kMaxBonus; bonus >= 0; --bonus) {
      Bytes way = fresh;
      if (bonus > 0) {
        const Bytes run = hn::LoadU(kBytes, runs + (bonus - 1) * songs + song);
        way = hn::SaturatedSub(run, hn::Set(kBytes, last_gain + osu::kMaxBonus - bonus));
      }
      before = bonus == osu::kMaxBonus ? way : hn::Max(before, way);
      const Bytes after = hn::IfThenElseZero(sounds, hn::Add(before, points));
      if (bonus < osu::kMaxBonus) hn::StoreU(after, kBytes, runs + bonus * songs + song);
      if (bonus == 0) best = hn::Max(best, after);
    }
  }
  return largest(kBytes, best) - kLevel;
}

class ByteTotals : public osu::Totals {
 public:
  explicit ByteTotals(std::size_t songs) : lanes_(osu::padded(songs)) {}

  int play(const std::uint8_t* taps) override {
    gain_ = advance(taps, lanes_, gain_, runs_.data());
    return best_ += gain_;
  }

  int leader() const override {
    if (gain_ == 0) return 0;
    const void* const found = std::memchr(runs_.data(), kLevel + gain_, lanes_);
    return static_cast<int>(static_cast<const std::uint8_t*>(found) - runs_.data());
  }

 private:
  std::size_t lanes_;
  Pages runs_{osu::kMaxBonus * lanes_};
  int best_ = 0;
  int gain_ = 0;
};

}  // namespace
}  // namespace gabarito::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

namespace gabarito::osu {

template <>
void transpose<HWY_NAMESPACE::kThisIsa>(Panel panel, std::size_t first, std::uint8_t* strip) {
  HWY_NAMESPACE::transpose(panel, first, strip);
}

template <>
std::unique_ptr<Totals> start_totals<HWY_NAMESPACE::kThisIsa>(std::size_t songs) {
  return std::make_unique<HWY_NAMESPACE::ByteTotals>(songs);
}

}  // namespace gabarito::osu
