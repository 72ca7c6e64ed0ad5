// Highway, for the one instruction set that the build names in HWY_BASELINE_TARGETS. Only code
// between HWY_BEFORE_NAMESPACE and HWY_AFTER_NAMESPACE uses that set. No file is compiled with
// -mavx2, so no shared inline function can leak its instructions into the portable path.
#pragma once

// Or Highway would compile NEON for the optional "+crypto", which std::array cannot inline.
#define TOOLCHAIN_MISS_SYS_AUXV_H

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "gabarito/options.h"

HWY_BEFORE_NAMESPACE();
namespace gabarito::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr Isa kThisIsa = HWY_TARGET == HWY_AVX3_DL ? Isa::kAvx512
                         : HWY_TARGET == HWY_AVX2  ? Isa::kAvx2
                         : HWY_TARGET == HWY_SSE4  ? Isa::kSse4
                         : HWY_TARGET == HWY_NEON  ? Isa::kNeon
                                                   : Isa::kWasm;

constexpr hn::ScalableTag<std::uint8_t> kBytes;
constexpr hn::ScalableTag<std::uint16_t> kWords;
constexpr hn::Full128<std::uint8_t> kSixteenBytes;
constexpr hn::Full64<std::uint8_t> kEightBytes;
constexpr std::size_t kLanes = hn::MaxLanes(kBytes);
using Bytes = hn::Vec<decltype(kBytes)>;
using Words = hn::Vec<decltype(kWords)>;
using ByteMask = hn::Mask<decltype(kBytes)>;

// For WebAssembly, Highway 1.0 does the next two operations lane by lane and lacks the third.

// One bit for each lane.
HWY_INLINE std::uint64_t bits(ByteMask mask) {
#if HWY_TARGET == HWY_WASM
  return wasm_i8x16_bitmask(mask.raw);
#else
  std::uint64_t word = 0;
  hn::StoreMaskBits(kBytes, mask, reinterpret_cast<std::uint8_t*>(&word));
  return word;
#endif
}

// Replaces each byte of `indices` with that byte of the table. An index from 128 up gives 0, and
// what one from 16 to 127 gives depends on the instruction set.
template <class Table, class Indices>
HWY_INLINE Indices shuffle(Table table, Indices indices) {
#if HWY_TARGET == HWY_WASM
  return Indices{wasm_i8x16_swizzle(table.raw, indices.raw)};
#else
  return hn::TableLookupBytesOr0(table, indices);
#endif
}

template <class Tag>
HWY_INLINE std::uint8_t largest(Tag tag, hn::Vec<Tag> bytes) {
  if constexpr (hn::MaxLanes(Tag{}) > 16) {
    const hn::Half<Tag> half;
    return largest(half, hn::Max(hn::LowerHalf(half, bytes), hn::UpperHalf(half, bytes)));
  } else if constexpr (HWY_TARGET == HWY_WASM) {
    bytes = hn::Max(bytes, hn::ShiftRightBytes<8>(tag, bytes));
    bytes = hn::Max(bytes, hn::ShiftRightBytes<4>(tag, bytes));
    bytes = hn::Max(bytes, hn::ShiftRightBytes<2>(tag, bytes));
    return hn::GetLane(hn::Max(bytes, hn::ShiftRightBytes<1>(tag, bytes)));
  } else {
    return hn::GetLane(hn::MaxOfLanes(tag, bytes));
  }
}

// Up to 16 bytes, repeated to fill a vector: GCC would otherwise repeat them at every use.
struct Lookup {
  constexpr Lookup(std::initializer_list<std::uint8_t> entries) {
    for (std::size_t lane = 0; lane < kLanes; lane += 16) std::ranges::copy(entries, &bytes[lane]);
  }
  alignas(kLanes) std::array<std::uint8_t, kLanes> bytes{};
};

template <class Indices>
HWY_INLINE Indices look_up(const Lookup& table, Indices indices) {
  return shuffle(hn::Load(kBytes, table.bytes.data()), indices);
}

}  // namespace gabarito::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
