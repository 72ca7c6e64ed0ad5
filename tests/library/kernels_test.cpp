// The tokenizer covers for a kernel that refuses, so these tests ask the kernels themselves.
#include <gtest/gtest.h>

#include <tuple>

#include "library/input/kernel/scan.h"
#include "library/simd/dispatch.h"
#include "problem/authoring/random.h"
#include "support/reading.h"

namespace gabarito::test {
namespace {

// All that a kernel learns of the text, or nothing if it refuses.
auto scanned(Isa isa, const std::string& text, int max, int width) {
  const std::string margin(kScanMargin, ' ');
  const std::string room = margin + text + margin;
  std::vector<std::uint8_t> values(text.size() / 2 + kScanMargin);
  const auto kernel = dispatch(isa, [](auto chosen) { return &scan<chosen>; });
  const Scan got = kernel({&room[kScanMargin], text.size()}, max, width, values.data());
  values.resize(got.numbers);
  const std::tuple all{values,           got.line_breaks,  got.last_line_offset,
                       got.lines_opened, got.first_opener, got.regular};
  return got.plain ? std::optional(all) : std::nullopt;
}

TEST(Kernels, ReleasedInstructionSetsKeepTheirNumbers) {
  EXPECT_EQ((std::vector{Isa(0), Isa(1), Isa(2), Isa(3)}),
            (std::vector{Isa::kBest, Isa::kPortable, Isa::kAvx2, Isa::kAvx512}));
}

TEST(Kernels, TheDefaultIsTheWidestThatRunsHere) {
#ifdef __aarch64__
  const Isa widest = Isa::kNeon;
#elif defined(__EMSCRIPTEN__)
  const Isa widest = Isa::kWasm;
#else
  const Isa widest = every_isa().back();
#endif
  EXPECT_EQ(dispatch(Options{}.isa, [](auto chosen) { return chosen.value; }), widest);
  // Only the vector kernel takes a fourth digit.
  EXPECT_EQ(scanned(Options{}.isa, "0007 ", 100, 1).has_value(), widest != Isa::kPortable);
  EXPECT_FALSE(scanned(Isa::kPortable, "0007 ", 100, 1));
}

TEST(Kernels, OneThatCannotRunHereIsRefused) {
  const Isa foreign = supported(Isa::kNeon) ? Isa::kSse4 : Isa::kNeon;
  EXPECT_THROW(outcome("osu", "1 1\n5\n", 0, {.isa = foreign}), UsageError);
}

TEST(Kernels, AllAcceptOrdinaryTextAndLearnTheSame) {
  Random random(1);
  const std::array<std::string, 5> gaps{" ", ",", ";", "\t", "  "};
  const std::array<std::string, 4> breaks{"\n", "\r\n", "\r", " \n\n"};
  for (int i = 0; i < 1000; ++i) {
    const int max = i % 2 == 0 ? 6 : 100;
    const int width = random.between(1, 90);
    const bool odd_lines = random.one_in(3);
    const std::string& gap = gaps[random.between(0, gaps.size() - 1)];
    const std::string& line_end = breaks[random.between(0, breaks.size() - 1)];
    std::string text;
    for (int left = random.between(1, 300); left > 0; --left) {
      text += std::to_string(random.between(0, max));
      text += (odd_lines ? random.one_in(width) : left % width == 0) ? line_end : gap;
    }
    const auto expected = scanned(Isa::kPortable, text, max, width);
    ASSERT_TRUE(expected) << text;
    for (const Isa isa : every_isa()) {
      ASSERT_EQ(scanned(isa, text, max, width), expected) << "isa " << int(isa) << ":\n" << text;
    }
  }
}

TEST(Kernels, NoneAcceptsANumberPastTheMaximumOrChangesOne) {
  for (int number = 0; number <= 11'000; ++number) {
    const std::string text = std::string(number % 67, ' ') + std::to_string(number) + " ";
    for (const int max : {6, 100}) {
      for (const Isa isa : every_isa()) {
        const auto got = scanned(isa, text, max, 1);
        ASSERT_EQ(got.has_value(), number <= max) << "isa " << int(isa) << ": " << number;
        ASSERT_TRUE(!got || std::get<0>(*got) == std::vector{std::uint8_t(number)}) << number;
      }
    }
  }
}

TEST(Kernels, AllRefuseTheSameBytesInEveryLane) {
  for (int byte = 0; byte < 256; ++byte) {
    for (int lane = 0; lane < 64; ++lane) {
      std::string text(128, ' ');
      text[lane] = static_cast<char>(byte);
      for (const int max : {6, 100}) {
        const auto expected = scanned(Isa::kPortable, text, max, 1);
        for (const Isa isa : every_isa()) {
          ASSERT_EQ(scanned(isa, text, max, 1), expected)
              << "isa " << int(isa) << ", byte " << byte << ", lane " << lane;
        }
      }
    }
  }
}

}  // namespace
}  // namespace gabarito::test
