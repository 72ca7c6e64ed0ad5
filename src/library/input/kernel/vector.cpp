// Reads 64 bytes at a time. Every lane computes the number that would end on its byte, from the
// two bytes before it; the lanes where a number does end are then packed together. No branch
// depends on how long a number is.
#include "library/simd/vector.h"

#include "library/input/kernel/pack.h"
#include "library/input/kernel/scan.h"

HWY_BEFORE_NAMESPACE();
namespace gabarito::HWY_NAMESPACE {
namespace {

// By digit. Every separator gives 0.
constexpr Lookup kAnyDigit{255, 255, 255, 255, 255, 255, 255, 255, 255, 255};
constexpr Lookup kTens{0, 10, 20, 30, 40, 50, 60, 70, 80, 90};
constexpr Lookup kHundreds{0, 100, 255, 255, 255, 255, 255, 255, 255, 255};
// The separators differ in their low four bits, so each one finds itself here.
constexpr Lookup kSeparators{' ', 0, 0, 0, 0, 0, 0, 0, 0, '\t', '\n', ';', ',', '\r'};

HWY_INLINE Bytes digits_at(const std::uint8_t* at) {
  return hn::Sub(hn::LoadU(kBytes, at), hn::Set(kBytes, '0'));
}

HWY_INLINE Bytes marked_digits_at(const std::uint8_t* at) {
  return hn::Add(hn::LoadU(kBytes, at), hn::Set(kBytes, kMark - '0'));
}

HWY_INLINE ByteMask is_digit(const std::uint8_t* at) { return is_marked(marked_digits_at(at), 10); }

HWY_INLINE ByteMask is(char wanted, const std::uint8_t* at) {
  return hn::Eq(hn::LoadU(kBytes, at), hn::Set(kBytes, wanted));
}

HWY_INLINE ByteMask is_separator(const std::uint8_t* at) {
  const Bytes here = hn::LoadU(kBytes, at);
  return hn::Eq(here, look_up(kSeparators, hn::And(here, hn::Set(kBytes, 15))));
}

// The marked number on each last digit. If `greatest` stays within the marked maximum, no number
// exceeds it, not even one with more digits than are computed.
template <bool below_ten>
HWY_INLINE Bytes numbers_at(const std::uint8_t* at, Bytes& greatest) {
  const Bytes goes_on = hn::VecFromMask(kBytes, is_digit(at + 1));  // -1 or 0
  Bytes value = marked_digits_at(at);
  if constexpr (below_ten) {
    value = hn::Add(value, hn::And(goes_on, look_up(kTens, digits_at(at))));
  } else {
    const Bytes before = digits_at(at - 1);
    const Bytes hundreds =
        hn::And(look_up(kAnyDigit, before), look_up(kHundreds, digits_at(at - 2)));
    value = hn::Sub(hn::Add(value, look_up(kTens, before)), goes_on);  // 1000 goes through 101
    value = hn::SaturatedAdd(value, hundreds);
  }
  value = hn::IfThenElseZero(is_digit(at), value);
  greatest = hn::Max(greatest, value);
  return hn::AndNot(goes_on, value);
}

// For each bit of `places` from the lowest, whether `chosen` has it.
HWY_INLINE std::uint64_t extract(std::uint64_t chosen, std::uint64_t places) {
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3_DL
  return _pext_u64(chosen, places);
#else
  std::uint64_t extracted = 0;
  for (chosen &= places; chosen != 0; chosen &= chosen - 1) {
    extracted |= std::uint64_t{1} << hwy::PopCount(places & (chosen - 1) & ~chosen);
  }
  return extracted;
#endif
}

// Follows the lines through one step after another.
class Lines {
 public:
  explicit Lines(std::size_t width) : width_(width) {
    for (std::size_t bit = 0; bit < kStep; bit += width) comb_ |= std::uint64_t{1} << bit;
  }

  // Whether a step of mere digits and spaces could matter, if it brings the count to `numbers`.
  bool alert(std::size_t numbers) const { return after_break_ != 0 || numbers > due_; }

  HWY_INLINE void step(const std::uint8_t* text, std::size_t offset, Scan& result) {
    std::uint64_t ends = 0;  // a bit for each byte
    std::uint64_t returns = 0;
    std::uint64_t feeds = 0;
    ByteMask known = hn::FirstN(kBytes, kLanes);
    HWY_UNROLL(4)
    for (std::size_t lane = 0; lane < kStep; lane += kLanes) {
      const std::uint8_t* const at = text + offset + lane;
      known = hn::And(known, hn::Or(is_digit(at), is_separator(at)));
      ends |= bits(hn::AndNot(is_digit(at + 1), is_digit(at))) << lane;
      returns |= bits(is('\r', at)) << lane;
      feeds |= bits(is('\n', at)) << lane;
    }
    result.plain &= hn::AllTrue(kBytes, known);

    const std::uint64_t breaks = returns | feeds;
    if (breaks != 0) {
      const std::uint64_t after_return = returns << 1U | (*(text + offset - 1) == '\r' ? 1U : 0U);
      result.line_breaks += hwy::PopCount(returns | (feeds & ~after_return));
      result.last_line_offset = offset + kStep - hwy::Num0BitsAboveMS1Bit_Nonzero64(breaks);
    }
    open_lines(breaks, ends, result);
  }

 private:
  HWY_INLINE void open_lines(std::uint64_t breaks, std::uint64_t ends, Scan& result) {
    // Added to the gaps between numbers, a break carries up to the end of the next number.
    const std::uint64_t carried = ~ends + (breaks | after_break_);
    after_break_ = carried < ~ends ? 1 : 0;
    const std::uint64_t openers = extract(carried, ends);  // now a bit for each number
    if (result.lines_opened == 0) {
      if (openers == 0) return;
      due_ = result.first_opener = result.numbers + hwy::Num0BitsBelowLS1Bit_Nonzero64(openers);
    }
    const std::size_t ahead = due_ - result.numbers;
    const std::uint64_t expected = ahead < kStep ? comb_ << ahead : 0;
    const std::uint64_t due_here = expected & ((std::uint64_t{1} << hwy::PopCount(ends)) - 1);
    result.regular &= openers == due_here;
    result.lines_opened += hwy::PopCount(openers);
    due_ += hwy::PopCount(due_here) * width_;
  }

  std::size_t width_;
  std::uint64_t comb_ = 0;      // every width-th bit
  std::size_t due_ = SIZE_MAX;  // the number that should open the next line
  std::uint64_t after_break_ = 0;
};

template <bool below_ten>
Scan scan(std::string_view text, std::uint8_t max, std::size_t width,
          std::uint8_t* HWY_RESTRICT values) {
  const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  Scan result;
  Lines lines(width);
  Bytes greatest = hn::Zero(kBytes);
  for (std::size_t offset = 0; offset < text.size(); offset += kStep) {
    Step step;
    ByteMask usual{};
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < step.size(); ++i) {
      const std::uint8_t* const at = bytes + offset + i * kLanes;
      step[i] = numbers_at<below_ten>(at, greatest);
      const ByteMask usual_here = hn::Or(is_digit(at), is(' ', at));
      usual = i == 0 ? usual_here : hn::And(usual, usual_here);
    }
    const std::size_t numbers = result.numbers + pack(step, values + result.numbers);
    if (below_ten || !hn::AllTrue(kBytes, usual) || lines.alert(numbers)) {
      lines.step(bytes, offset, result);
    }
    result.numbers = numbers;
  }
  result.plain &= largest(kBytes, greatest) <= kMark + max;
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
