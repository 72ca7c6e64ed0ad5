#include "library/input/utf8_source.h"

#include <utf8.h>

#include <array>
#include <iterator>

namespace gabarito {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
constexpr std::string_view kReplacement = "\uFFFD";

bool opens_pair(char16_t unit) { return unit >= 0xD800 && unit < 0xDC00; }

}  // namespace

Utf8Source::Utf8Source(Source& source) : source_(source) {
  while (!ended_ && raw_.size() < kUtf8Mark.size()) take_more();
  if (raw_.starts_with("\xFF\xFE")) utf16_ = std::endian::little;
  if (raw_.starts_with("\xFE\xFF")) utf16_ = std::endian::big;
  if (utf16_) {
    raw_.erase(0, 2);
    decode();
  } else {
    decoded_ = raw_.substr(raw_.starts_with(kUtf8Mark) ? kUtf8Mark.size() : 0);
  }
}

std::size_t Utf8Source::read(std::span<char> buffer) {
  while (utf16_ && decoded_.empty() && !ended_) {
    take_more();
    decode();
  }
  if (decoded_.empty() && !ended_) {
    const std::size_t size = source_.read(buffer);
    ended_ = size == 0;
    return size;
  }
  const std::size_t size = decoded_.copy(buffer.data(), buffer.size());
  decoded_.erase(0, size);
  return size;
}

std::optional<std::size_t> Utf8Source::peek(std::uint64_t offset, std::span<char> buffer) const {
  if (utf16_ || !decoded_.empty()) return std::nullopt;
  return source_.peek(offset, buffer);
}

void Utf8Source::take_more() {
  std::array<char, 4096> bytes{};
  const std::size_t size = source_.read(bytes);
  raw_.append(bytes.data(), size);
  ended_ = size == 0;
}

// Broken UTF-16 ends the input with U+FFFD, so that the refusal has a line and a column.
void Utf8Source::decode() {
  const std::size_t high = utf16_ == std::endian::little ? 1 : 0;
  const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(raw_[i]); };
  std::u16string units(raw_.size() / 2, 0);
  for (std::size_t i = 0; i < units.size(); ++i) {
    units[i] = byte(2 * i + high) * 256 + byte(2 * i + 1 - high);
  }
  if (!ended_ && !units.empty() && opens_pair(units.back())) units.pop_back();
  raw_.erase(0, 2 * units.size());
  try {
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(decoded_));
    if (ended_ && !raw_.empty()) decoded_ += kReplacement;
  } catch (const utf8::invalid_utf16&) {
    decoded_ += kReplacement;
    ended_ = true;
  }
}

}  // namespace gabarito
