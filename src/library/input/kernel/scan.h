#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "gabarito/options.h"

namespace gabarito {

// What a kernel learnt of a stretch of text.
struct Scan {
  // Nothing but ASCII separators and numbers up to the maximum. A kernel may also say no to valid
  // text that is unusual. If this is false, the rest means nothing.
  bool plain = true;
  std::size_t numbers = 0;
  std::size_t line_breaks = 0;
  std::size_t last_line_offset = 0;  // of the byte after the last line break

  // Numbers that come first after a line break open a line.
  std::size_t lines_opened = 0;
  std::size_t first_opener = 0;  // its index among the numbers
  bool regular = true;           // every later opener is `width` numbers after the one before
};

// A kernel may read this far before the text and after it, and write this far past the values.
constexpr std::size_t kScanMargin = 128;

// Writes each number of `text` as a byte. A separator other than CR must come before the text,
// and a margin of spaces after it.
template <Isa isa>
Scan scan(std::string_view text, std::uint8_t max, std::size_t width, std::uint8_t* values);

}  // namespace gabarito
