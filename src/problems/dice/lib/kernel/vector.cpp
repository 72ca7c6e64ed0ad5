#include "simd/vector.h"
#include "problems/dice/lib/kernel/kernel.h"

HWY_BEFORE_NAMESPACE();
namespace gabarito::HWY_NAMESPACE {
namespace {

using dice::kFaces;
using dice::Kind;

constexpr std::array<std::uint8_t, 16> kBit{0, 1, 2, 4, 8, 16, 32};
constexpr std::array<std::uint8_t, 16> kWeight{0, dice::kDigitWeight[1], dice::kDigitWeight[2],
                                               dice::kDigitWeight[3]};

HWY_INLINE Words look_up(const std::array<std::uint8_t, 16>& table, Words values) {
  return hn::TableLookupBytes(hn::LoadDup128(kBytes, table.data()), values);
}

// One die in each 16-bit lane.
bool classify(const std::uint8_t* faces, std::span<Kind> kinds) {
  constexpr std::size_t kDice = hn::MaxLanes(kWords);
  const hn::Rebind<std::uint8_t, decltype(kWords)> narrow;
  const Words all_six = hn::Set(kWords, 0b111111);
  Words always_seen = all_six;
  for (; kinds.size() >= kDice; kinds = kinds.subspan(kDice), faces += kDice * kFaces) {
    std::array<Words, kFaces / 2> pairs;
    hn::LoadInterleaved3(kWords, reinterpret_cast<const std::uint16_t*>(faces), pairs[0], pairs[1],
                         pairs[2]);
    const auto face = [&](int i) HWY_ATTR {
      return i % 2 == 0 ? hn::And(pairs[i / 2], hn::Set(kWords, 0xFF))
                        : hn::ShiftRight<8>(pairs[i / 2]);
    };
    Words seen = hn::Zero(kWords);
    Words kind = hn::Zero(kWords);
    HWY_UNROLL(6)
    for (int i = 0; i < kFaces; ++i) {
      seen = hn::Or(seen, look_up(kBit, face(i)));
      kind = hn::Add(kind, hn::Mul(look_up(kWeight, face(i)), face(dice::kOpposite[i])));
    }
    always_seen = hn::And(always_seen, seen);
    hn::StoreU(hn::TruncateTo(narrow, kind), narrow, kinds.data());
  }
  return hn::AllTrue(kWords, hn::Eq(always_seen, all_six)) &&
         dice::classify<Isa::kPortable>(faces, kinds);
}

// For each kind and value below: the value above, and in the next four bits how far the best side
// falls short of 6. A byte shuffle ignores those bits in an index.
constexpr auto kMoves = [] {
  std::array<std::array<std::uint8_t, 8>, dice::kAcross.size()> moves{};
  for (std::size_t kind = 0; kind < moves.size(); ++kind) {
    for (int below = 1; below <= kFaces; ++below) {
      const int above = dice::kAcross[kind][below];
      moves[kind][below] = above + 16 * (kFaces - dice::best_side(below, above));
    }
  }
  return moves;
}();

// One tower in each lane, so that one shuffle adds a die to all six.
dice::Towers climb(std::span<const Kind> kinds) {
  constexpr std::size_t kBatch = 120;  // shortfalls of up to 2 each fit a byte
  const hn::Full64<std::uint8_t> eight;
  dice::Towers towers;
  std::array<std::uint8_t, 8> lanes{};
  auto tops = hn::Iota(eight, 0);
  while (!kinds.empty()) {
    const auto batch = kinds.first(std::min(kBatch, kinds.size()));
    auto shortfall = hn::Zero(eight);
    HWY_UNROLL(4)
    for (const Kind kind : batch) {
      tops.raw = _mm_shuffle_epi8(hn::LoadU(eight, kMoves[kind].data()).raw, tops.raw);
      shortfall = hn::Add(shortfall, hn::ShiftRight<4>(tops));
    }
    hn::StoreU(shortfall, eight, lanes.data());
    for (int bottom = 1; bottom <= kFaces; ++bottom) {
      towers.sum[bottom] += kFaces * std::int64_t(batch.size()) - lanes[bottom];
    }
    kinds = kinds.subspan(batch.size());
  }
  hn::StoreU(tops, eight, lanes.data());
  for (int bottom = 1; bottom <= kFaces; ++bottom) towers.top[bottom] = lanes[bottom] % 16;
  return towers;
}

}  // namespace
}  // namespace gabarito::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

namespace gabarito::dice {

template <>
bool classify<HWY_NAMESPACE::kThisIsa>(const std::uint8_t* faces, std::span<Kind> kinds) {
  return HWY_NAMESPACE::classify(faces, kinds);
}

template <>
Towers climb<HWY_NAMESPACE::kThisIsa>(std::span<const Kind> kinds) {
  return HWY_NAMESPACE::climb(kinds);
}

}  // namespace gabarito::dice
