#include "library/text/visible.h"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "library/text/format.h"
#include "library/text/unicode.h"

namespace gabarito {
namespace {

struct CodeRange {
  std::uint32_t first;
  std::uint32_t last;
};

constexpr auto kControls = std::to_array<CodeRange>({
    {0x00, 0x08},        // a terminal's controls: those before the tab,
    {0x0B, 0x1F},        // after the line feed,
    {0x7F, 0x9F},        // and past ASCII
    {0xAD, 0xAD},        // soft hyphen
    {0x061C, 0x061C},    // Arabic mark of direction
    {0x180E, 0x180E},    // Mongolian vowel separator
    {0x200B, 0x200F},    // no width, and marks of direction
    {0x2028, 0x202E},    // line breaks, and changes of direction
    {0x2060, 0x206F},    // no width, and changes of direction
    {0xFEFF, 0xFEFF},    // byte-order mark
    {0xFFF9, 0xFFFB},    // annotations
    {0xE0000, 0xE007F},  // tags
});

std::string with_controls_spelled(std::string_view text, std::string (*spell)(std::uint32_t)) {
  const std::string valid = valid_utf8(text);
  std::string shown;
  for (auto at = valid.begin(); at != valid.end();) {
    const auto start = at;
    const std::uint32_t code = utf8::next(at, valid.end());
    const bool is_control = std::ranges::any_of(kControls, [&](const CodeRange& range) {
      return range.first <= code && code <= range.last;
    });
    shown += is_control ? spell(code) : std::string(start, at);
  }
  return shown;
}

// JSON writes a character past U+FFFF as the two halves that it has in UTF-16.
std::string json_escape(std::uint32_t code) {
  if (code <= 0xFFFF) return formatted("\\u{:04x}", code);
  return formatted("\\u{:04x}\\u{:04x}", 0xD7C0 + (code >> 10U), 0xDC00 + (code & 0x3FFU));
}

}  // namespace

std::string visible(std::string_view text) {
  return with_controls_spelled(text,
                               [](std::uint32_t code) { return formatted("<U+{:04X}>", code); });
}

std::string visible_json(std::string_view json) { return with_controls_spelled(json, json_escape); }

}  // namespace gabarito
