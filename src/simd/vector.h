// Highway, for the one instruction set that the build names in HWY_BASELINE_TARGETS. Only code
// between HWY_BEFORE_NAMESPACE and HWY_AFTER_NAMESPACE uses that set. No file is compiled with
// -mavx2, so no shared inline function can leak its instructions into the portable path.
#pragma once

#include <hwy/highway.h>

#include <cstddef>
#include <cstdint>

#include "gabarito/options.h"

HWY_BEFORE_NAMESPACE();
namespace gabarito::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr Isa kThisIsa = HWY_TARGET == HWY_AVX2 ? Isa::kAvx2 : Isa::kAvx512;

constexpr hn::ScalableTag<std::uint8_t> kBytes;
constexpr hn::ScalableTag<std::uint16_t> kWords;
constexpr hn::Full128<std::uint8_t> kSixteenBytes;
constexpr std::size_t kLanes = hn::MaxLanes(kBytes);
using Bytes = hn::Vec<decltype(kBytes)>;
using Words = hn::Vec<decltype(kWords)>;

// One bit for each lane.
HWY_INLINE std::uint64_t bits(hn::Mask<decltype(kBytes)> mask) {
  std::uint64_t word = 0;
  hn::StoreMaskBits(kBytes, mask, reinterpret_cast<std::uint8_t*>(&word));
  return word;
}

template <class Tag>
HWY_INLINE std::uint8_t largest(Tag tag, hn::Vec<Tag> bytes) {
  if constexpr (hn::MaxLanes(Tag{}) > 16) {
    const hn::Half<Tag> half;
    return largest(half, hn::Max(hn::LowerHalf(half, bytes), hn::UpperHalf(half, bytes)));
  } else {
    return hn::GetLane(hn::MaxOfLanes(tag, bytes));
  }
}

}  // namespace gabarito::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
