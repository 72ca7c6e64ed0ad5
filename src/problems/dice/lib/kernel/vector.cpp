// The recurrence of plain.cpp in two passes: each die becomes one byte, its kind, and each kind
// then moves all six towers at once.
#include "library/simd/vector.h"

#include <algorithm>
#include <vector>

#include "problems/dice/lib/kernel/kernel.h"

namespace gabarito::dice {
namespace {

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

}  // namespace
}  // namespace gabarito::dice

HWY_BEFORE_NAMESPACE();
namespace gabarito::HWY_NAMESPACE {
namespace {

using dice::kAcross;
using dice::kDigitWeight;
using dice::kFaces;
using dice::Kind;

constexpr Lookup kBit{0, 1, 2, 4, 8, 16, 32};
constexpr Lookup kWeight{0, kDigitWeight[1], kDigitWeight[2], kDigitWeight[3]};

// Finds the kinds, one die in each 16-bit lane. Returns whether every die is a permutation.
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
  for (std::size_t i = 0; i < kinds.size(); ++i) kinds[i] = dice::kind_of(faces + i * kFaces);
  return hn::AllTrue(kWords, hn::Eq(always_seen, all_six)) &&
         dice::all_dice<Isa::kPortable>({faces, kinds.size() * kFaces});
}

// What a die does to the tower under it, by the value on top of that tower.
struct Move {
  std::array<std::uint8_t, 8> top;
  std::array<std::uint8_t, 8> shortfall;  // of the best side, from 6
};

constexpr auto kMoves = [] {
  std::array<Move, kAcross.size()> moves{};
  for (std::size_t kind = 0; kind < moves.size(); ++kind) {
    for (int below = 1; below <= kFaces; ++below) {
      const int above = kAcross[kind][below];
      moves[kind].top[below] = above;
      moves[kind].shortfall[below] = kFaces - dice::best_side(below, above);
    }
  }
  return moves;
}();

// One tower in each lane, so that one shuffle adds a die to all six.
dice::Towers climb(std::span<const Kind> kinds) {
  constexpr std::size_t kBatch = 120;  // shortfalls of up to 2 each fit a byte
  dice::Towers towers;
  std::array<std::uint8_t, 8> lanes{};
  auto tops = hn::Iota(kEightBytes, 0);
  while (!kinds.empty()) {
    const auto batch = kinds.first(std::min(kBatch, kinds.size()));
    auto shortfall = hn::Zero(kEightBytes);
    HWY_UNROLL(4)
    for (const Kind kind : batch) {
      const Move& move = kMoves[kind];
      shortfall = hn::Add(shortfall, shuffle(hn::LoadU(kEightBytes, move.shortfall.data()), tops));
      tops = shuffle(hn::LoadU(kEightBytes, move.top.data()), tops);
    }
    hn::StoreU(shortfall, kEightBytes, lanes.data());
    for (int bottom = 1; bottom <= kFaces; ++bottom) {
      towers.sum[bottom] += kFaces * std::int64_t(batch.size()) - lanes[bottom];
    }
    kinds = kinds.subspan(batch.size());
  }
  hn::StoreU(tops, kEightBytes, lanes.data());
  for (int bottom = 1; bottom <= kFaces; ++bottom) towers.top[bottom] = lanes[bottom];
  return towers;
}

}  // namespace
}  // namespace gabarito::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

namespace gabarito::dice {

template <>
bool all_dice<HWY_NAMESPACE::kThisIsa>(Faces faces) {
  std::vector<Kind> kinds(faces.size() / kFaces);
  return HWY_NAMESPACE::classify(faces.data(), kinds);
}

template <>
std::optional<Towers> climb<HWY_NAMESPACE::kThisIsa>(Faces faces) {
  std::vector<Kind> kinds(faces.size() / kFaces);
  if (!HWY_NAMESPACE::classify(faces.data(), kinds)) return std::nullopt;
  return HWY_NAMESPACE::climb(kinds);
}

}  // namespace gabarito::dice
