#include "library/text/unicode.h"

#include <utf8.h>

#include <iterator>

namespace gabarito {

std::string valid_utf8(std::string_view text) {
  // The space stops a character that is cut off at the very end, on which utfcpp would throw.
  std::string valid = utf8::replace_invalid(std::string(text) + ' ');
  valid.pop_back();
  return valid;
}

std::string as_typed(std::string_view bytes) {
  constexpr std::u32string_view kFrom0x80 = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
  std::string text;
  while (true) {
    const std::size_t valid = utf8::find_invalid(bytes.begin(), bytes.end()) - bytes.begin();
    text += bytes.substr(0, valid);
    if (valid == bytes.size()) return text;
    const char32_t byte = static_cast<unsigned char>(bytes[valid]);
    utf8::append(byte < 0xA0 ? kFrom0x80[byte - 0x80] : byte, std::back_inserter(text));
    bytes.remove_prefix(valid + 1);
  }
}

std::string without_accents(std::string_view text) {
  constexpr std::string_view kFrom0xC0 =
      "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";
  std::string plain;
  for (const char32_t letter : utf8::utf8to32(as_typed(text))) {
    const bool has_accent = letter >= 0xC0 && letter <= 0xFF;
    utf8::append(has_accent ? char32_t(kFrom0xC0[letter - 0xC0]) : letter,
                 std::back_inserter(plain));
  }
  return plain;
}

std::size_t display_width(std::string_view text) {
  const std::string valid = valid_utf8(text);
  return utf8::distance(valid.begin(), valid.end());
}

}  // namespace gabarito
