// Reads 64 bytes at a time. Every lane computes the number that would end on its byte, from the
// two bytes before it; the lanes where a number does end are then packed together. No branch
// depends on how long a number is.
#include <algorithm>
#include <array>

#include "input/kernel/scan.h"
#include "simd/vector.h"

HWY_BEFORE_NAMESPACE();
namespace gabarito::HWY_NAMESPACE {
namespace {

constexpr std::size_t kStep = 64;

using Lookup = std::array<std::uint8_t, 16>;
constexpr Lookup kTens{0, 10, 20, 30, 40, 50, 60, 70, 80, 90};
constexpr Lookup kHundreds{0, 100, 200, 255, 255, 255, 255, 255, 255, 255};  // 356 must not wrap
// The separators differ in their low four bits, so each one finds itself here.
constexpr Lookup kSeparators{' ', 0, 0, 0, 0, 0, 0, 0, 0, '\t', '\n', ';', ',', '\r'};

HWY_INLINE Bytes look_up(const Lookup& table, Bytes index) {
  return hn::TableLookupBytesOr0(hn::LoadDup128(kBytes, table.data()), index);
}

HWY_INLINE Bytes digits_at(const std::uint8_t* at) {
  return hn::Sub(hn::LoadU(kBytes, at), hn::Set(kBytes, '0'));
}

// AVX2 compares only signed bytes, so the digits are moved to the bottom of that range.
HWY_INLINE auto is_digit(Bytes bytes) {
  const hn::RebindToSigned<decltype(kBytes)> tag;
  const auto moved = hn::BitCast(tag, hn::Add(bytes, hn::Set(kBytes, 128 - '0')));
  return hn::RebindMask(kBytes, hn::Lt(moved, hn::Set(tag, INT8_MIN + 10)));
}

#if HWY_TARGET == HWY_AVX2
// For each set of eight bits, the indices of those that are on.
constexpr auto kPackings = [] {
  std::array<std::uint64_t, 256> packings{};
  for (unsigned set = 0; set < packings.size(); ++set) {
    for (unsigned bit = 8; bit-- > 0;) {
      if ((set >> bit & 1U) != 0) packings[set] = packings[set] << 8U | bit;
    }
  }
  return packings;
}();

// No two numbers end side by side, so pairs of lanes fold into one, which halves the lookups.
HWY_INLINE void pack(Bytes values, hn::Mask<decltype(kBytes)> ends, std::uint8_t* out) {
  const __m256i pairs =
      _mm256_maddubs_epi16(hn::IfThenElseZero(ends, values).raw, _mm256_set1_epi8(1));
  const __m128i folded =
      _mm_packus_epi16(_mm256_castsi256_si128(pairs), _mm256_extracti128_si256(pairs, 1));
  const std::uint64_t kept = _pext_u64(bits(ends) | bits(ends) >> 1U, 0x55555555);
  const auto store = [](__m128i eight, std::uint64_t set, std::uint8_t* to) HWY_ATTR {
    _mm_storeu_si64(to, _mm_shuffle_epi8(eight, _mm_loadu_si64(&kPackings[set])));
  };
  store(folded, kept & 0xFFU, out);
  store(_mm_srli_si128(folded, 8), kept >> 8U, out + hwy::PopCount(kept & 0xFFU));
}
#else
HWY_INLINE void pack(Bytes values, hn::Mask<decltype(kBytes)> ends, std::uint8_t* out) {
  _mm512_storeu_si512(out, _mm512_maskz_compress_epi8(ends.raw, values.raw));
}
#endif

// Follows the lines through one step after another, given a bit for each byte.
class Lines {
 public:
  explicit Lines(std::size_t width) : width_(width) {
    for (std::size_t bit = 0; bit < kStep; bit += width) comb_ |= std::uint64_t{1} << bit;
  }

  // Whether a step with no line break could matter.
  bool alert(std::size_t numbers) const { return after_break_ != 0 || numbers > due_; }

  HWY_INLINE void step(std::uint64_t breaks, std::uint64_t ends, Scan& result) {
    // Added to the gaps between numbers, a break carries up to the end of the next number.
    unsigned long long carried = 0;
    after_break_ = _addcarry_u64(after_break_, ~ends, breaks, &carried);
    const std::uint64_t openers = _pext_u64(carried, ends);  // now a bit for each number
    if (result.lines_opened == 0) {
      if (openers == 0) return;
      due_ = result.first_opener = result.numbers + _tzcnt_u64(openers);
    }
    const std::size_t ahead = due_ - result.numbers;
    const std::uint64_t expected = ahead < kStep ? comb_ << ahead : 0;
    const std::uint64_t due_here = _bzhi_u64(expected, hwy::PopCount(ends));
    result.regular &= openers == due_here;
    result.lines_opened += hwy::PopCount(openers);
    due_ += hwy::PopCount(due_here) * width_;
  }

 private:
  std::size_t width_;
  std::uint64_t comb_ = 0;      // every width-th bit
  std::size_t due_ = SIZE_MAX;  // the number that should open the next line
  std::uint8_t after_break_ = 0;
};

template <bool below_ten>
Scan scan(std::string_view text, std::uint8_t max, std::size_t width, std::uint8_t* values) {
  const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  const Bytes one = hn::Set(kBytes, 1);
  Scan result;
  Lines lines(width);
  Bytes greatest = hn::Zero(kBytes);
  auto known = hn::FirstN(kBytes, kLanes);

  for (std::size_t offset = 0; offset < text.size(); offset += kStep) {
    std::uint64_t ends = 0;
    std::uint64_t returns = 0;
    std::uint64_t feeds = 0;
    HWY_UNROLL(2)
    for (std::size_t lane = 0; lane < kStep; lane += kLanes) {
      const std::uint8_t* const at = bytes + offset + lane;
      const Bytes here = hn::LoadU(kBytes, at);
      const auto digit = is_digit(here);
      const auto goes_on = is_digit(hn::LoadU(kBytes, at + 1));
      known = hn::And(known, hn::Or(digit, hn::Eq(here, look_up(kSeparators, here))));

      // Where more digits follow than are computed, the number is made to exceed the maximum.
      Bytes value = digits_at(at);
      if constexpr (below_ten) {
        value = hn::IfThenElseZero(digit, value);
        greatest =
            hn::Max(greatest, hn::Or(value, hn::IfThenElseZero(goes_on, look_up(kTens, value))));
      } else {
        const auto two_digits = hn::And(digit, is_digit(hn::LoadU(kBytes, at - 1)));
        value = hn::SaturatedAdd(
            hn::IfThenElseZero(digit, hn::Add(value, look_up(kTens, digits_at(at - 1)))),
            hn::IfThenElseZero(two_digits, look_up(kHundreds, digits_at(at - 2))));
        greatest = hn::Max(greatest, hn::SaturatedAdd(value, hn::IfThenElseZero(goes_on, one)));
      }
      const auto last_digit = hn::AndNot(goes_on, digit);
      pack(value, last_digit, values + result.numbers + hwy::PopCount(ends));

      ends |= bits(last_digit) << lane;
      returns |= bits(hn::Eq(here, hn::Set(kBytes, '\r'))) << lane;
      feeds |= bits(hn::Eq(here, hn::Set(kBytes, '\n'))) << lane;
    }

    const std::uint64_t breaks = returns | feeds;
    const std::size_t numbers = result.numbers + hwy::PopCount(ends);
    if (breaks != 0) {
      const std::uint64_t after_return = returns << 1U | (*(bytes + offset - 1) == '\r' ? 1U : 0U);
      result.line_breaks += hwy::PopCount(returns | (feeds & ~after_return));
      result.last_line_offset = offset + kStep - hwy::Num0BitsAboveMS1Bit_Nonzero64(breaks);
    }
    if (breaks != 0 || lines.alert(numbers)) lines.step(breaks, ends, result);
    result.numbers = numbers;
  }
  result.plain = hn::AllTrue(kBytes, known) && largest(kBytes, greatest) <= max;
  return Scan{result};  // a copy, or `result` would live in memory, where `values` might overlap it
}

}  // namespace
}  // namespace gabarito::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

template <>
gabarito::Scan gabarito::scan<gabarito::HWY_NAMESPACE::kThisIsa>(std::string_view text,
                                                                 std::uint8_t max,
                                                                 std::size_t width,
                                                                 std::uint8_t* values) {
  return (max < 10 ? HWY_NAMESPACE::scan<true> : HWY_NAMESPACE::scan<false>)(text, max, width,
                                                                             values);
}
