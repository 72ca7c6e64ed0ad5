// Each size here has a product that 32 bits would wrap to almost nothing.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <utility>

#include "support/reading.h"

namespace gabarito::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

// A header, then the same row without end.
class EndlessSource : public Source {
 public:
  EndlessSource(std::string header, std::string row)
      : text_(std::move(header)), row_(std::move(row)) {}

  std::size_t read(std::span<char> buffer) override {
    while (text_.size() < buffer.size()) text_ += row_;
    text_.erase(0, text_.copy(buffer.data(), buffer.size()));
    return buffer.size();
  }

 private:
  std::string text_;
  std::string row_;
};

constexpr std::size_t kMemory = 16U << 20U;

TEST(Sizes, AGameOfTwoToTheThirtyTwoCellsIsNotEmpty) {
  EXPECT_THROW(osu::solve({65'536, 65'536, {}}), InputError);
  EXPECT_THAT(outcome("osu", "65536 65536\n"), HasSubstr("after 0 of the 4294967296"));
}

TEST(Sizes, AGameTooLargeToHoldIsRefusedWithItsTrueSize) {
  EndlessSource source("65536 65536\n", "7 ");
  EXPECT_THAT([&] { osu::read(source, {.memory = kMemory}); },
              ThrowsMessage<ResourceError>(HasSubstr("at least 8192 MB")));
}

TEST(Sizes, DiceTooManyToHoldAreRefusedWithTheirTrueSize) {
  EndlessSource source("536870912\n", "1 2 3 4 5 6\n");
  EXPECT_THAT([&] { dice::read(source, {.memory = kMemory}); },
              ThrowsMessage<ResourceError>(HasSubstr("at least 12288 MB")));
}

#ifdef __EMSCRIPTEN__  // elsewhere it would be solved from the disk
TEST(Sizes, WithoutADiskAGameTooLargeIsRefusedWhateverTheLimit) {
  for (const std::size_t memory : {kMemory, std::size_t{SIZE_MAX}}) {
    EndlessSource source("65536 65536\n", "7 ");
    EXPECT_THAT([&] { osu::solve(source, {.memory = memory}); },
                ThrowsMessage<ResourceError>(HasSubstr("at least 4100 MB")));
  }
}
#endif

}  // namespace
}  // namespace gabarito::test
