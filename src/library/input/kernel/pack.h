// Packs the few lanes that hold something into consecutive bytes.
#pragma once

#include <array>
#include <cstdint>

#include "library/simd/vector.h"

HWY_BEFORE_NAMESPACE();
namespace gabarito::HWY_NAMESPACE {

constexpr std::size_t kStep = 64;

// A lane holds 0 for nothing, or a number plus kMark. No two numbers lie side by side.
constexpr int kMark = 128;
using Step = std::array<Bytes, kStep / kLanes>;

// x86 compares only signed bytes, among which the marked numbers are the least.
HWY_INLINE ByteMask is_marked(Bytes lanes, int below = kMark) {
  const hn::RebindToSigned<decltype(kBytes)> tag;
  return hn::RebindMask(kBytes, hn::Lt(hn::BitCast(tag, lanes), hn::Set(tag, below - kMark)));
}

#if HWY_TARGET == HWY_AVX3_DL

// Returns how many numbers there were. It may write beyond them.
HWY_INLINE std::size_t pack(const Step& step, std::uint8_t* out) {
  const ByteMask kept = is_marked(step[0]);
  const Bytes numbers = hn::Sub(step[0], hn::Set(kBytes, kMark));
  hn::StoreU(Bytes{_mm512_maskz_compress_epi8(kept.raw, numbers.raw)}, kBytes, out);
  return hn::CountTrue(kBytes, kept);
}

#else

// For each set of eight bits, the indices of those that are on.
constexpr auto kPackings = [] {
  std::array<std::array<std::uint8_t, 8>, 256> packings{};
  for (unsigned set = 0; set < packings.size(); ++set) {
    for (unsigned bit = 0, found = 0; bit < 8; ++bit) {
      if ((set >> bit & 1U) != 0) packings[set][found++] = bit;
    }
  }
  return packings;
}();

// The sums of lanes 0 and 1, 2 and 3... of `low` and then of `high`. Highway 1.0 has no name for
// it.
HWY_INLINE Bytes add_pairs(Bytes low, Bytes high) {
#if HWY_TARGET == HWY_AVX2
  const __m256i one = _mm256_set1_epi8(1);
  const __m256i sums =
      _mm256_packus_epi16(_mm256_maddubs_epi16(low.raw, one), _mm256_maddubs_epi16(high.raw, one));
  return Bytes{_mm256_permute4x64_epi64(sums, _MM_SHUFFLE(3, 1, 2, 0))};
#elif HWY_TARGET == HWY_SSE4
  const __m128i one = _mm_set1_epi8(1);
  return Bytes{_mm_packus_epi16(_mm_maddubs_epi16(low.raw, one), _mm_maddubs_epi16(high.raw, one))};
#elif HWY_TARGET == HWY_NEON
  return Bytes{vpaddq_u8(low.raw, high.raw)};
#else
  return Bytes{wasm_u8x16_narrow_i16x8(wasm_u16x8_extadd_pairwise_u8x16(low.raw),
                                       wasm_u16x8_extadd_pairwise_u8x16(high.raw))};
#endif
}

// The same with a lookup for every eight lanes. Pairs of lanes fold into one, which halves those.
HWY_INLINE std::size_t pack(const Step& step, std::uint8_t* out) {
  std::size_t count = 0;
  HWY_UNROLL(2)
  for (std::size_t i = 0; i < step.size(); i += 2) {
    const Bytes folded = add_pairs(step[i], step[i + 1]);
    const std::uint32_t kept = bits(is_marked(folded));
    std::array<std::uint8_t, kLanes> numbers;
    hn::StoreU(hn::Sub(folded, hn::Set(kBytes, kMark)), kBytes, numbers.data());
    HWY_UNROLL(4)
    for (std::size_t lane = 0; lane < kLanes; lane += 8) {
      const std::size_t set = kept >> lane & 0xFFU;
      const auto packing = hn::LoadU(kEightBytes, kPackings[set].data());
      hn::StoreU(shuffle(hn::LoadU(kEightBytes, &numbers[lane]), packing), kEightBytes,
                 out + count);
      count += hwy::PopCount(set);
    }
  }
  return count;
}

#endif

}  // namespace gabarito::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
