#pragma once

#include <string>
#include <string_view>

namespace gabarito {

constexpr bool continues_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80;
}

// Broken UTF-8 becomes U+FFFD.
std::string valid_utf8(std::string_view text);

// A source or a file's name as its author saw it: bytes that are not UTF-8 are Windows-1252, which
// includes Latin-1. Not for a program's output, where a wrong byte would then look right.
std::string as_typed(std::string_view bytes);

// With plain letters in place of those of Latin-1 that have accents.
std::string without_accents(std::string_view text);

// In characters, which is the width on a terminal for both of our languages.
std::size_t display_width(std::string_view text);

}  // namespace gabarito
