#include "library/input/tokenizer.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "library/text/unicode.h"

namespace gabarito {
namespace {

constexpr std::size_t kLongestToken = 24;
constexpr std::size_t kTitleBytesKept = 200;
constexpr std::array<std::string_view, 3> kNoBreakSpaces{"\u00A0", "\u2007", "\u202F"};

// Beyond ASCII the first byte of a character is enough: C3 to ED open the world's alphabets,
// except E2, which opens the dashes and minus signs.
bool is_letter(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
         (code >= 0xC3 && code <= 0xED && code != 0xE2);
}

// Skipping such a line would make a header of the next. Either its letters all look like digits,
// as in "lO", or it has a number and no word, as in "q 6".
bool is_mistyped_data(std::string_view line) {
  bool has_plain_letter = false;
  bool has_word = false;
  bool has_number = false;
  for (char before = ' '; const char byte : line) {
    has_plain_letter |=
        is_letter(byte) && std::string_view("lIoO").find(byte) == std::string_view::npos;
    has_word |= is_letter(before) && (is_letter(byte) || continues_character(byte));
    has_number |= is_digit(byte) && !is_digit(before) && !is_letter(before);
    before = byte;
  }
  return !line.starts_with('#') && (!has_plain_letter || (has_number && !has_word));
}

}  // namespace

std::optional<Number> Tokenizer::next(std::string_view& bytes, const Field& field) {
  while (!bytes.empty()) {
    const char byte = bytes.front();
    bytes.remove_prefix(1);
    if (token_.empty()) token_start_ = position_;
    advance(byte);

    if (in_title_) {
      add_to_title(byte, field);
    } else if (!seen_data_ && token_.empty() && (byte == '#' || is_letter(byte))) {
      in_title_ = true;
      token_ = byte;
    } else if (is_separator(byte)) {
      if (!token_.empty()) return finish(field);
    } else {
      if (token_ == "0" && is_digit(byte)) token_.clear();
      token_ += byte;
      if (continues_character(byte) && drop_no_break_space() && !token_.empty()) {
        return finish(field);
      }
      if (token_.size() > kLongestToken) field.refuse(quote(token_ + "…"), token_start_);
    }
  }
  return std::nullopt;
}

std::optional<Number> Tokenizer::finish(const Field& field) {
  if (in_title_) add_to_title('\n', field);
  if (token_.empty()) return std::nullopt;
  const char* const end = token_.data() + token_.size();
  unsigned value = 0;
  const auto parsed = std::from_chars(token_.data(), end, value);
  if (parsed.ec != std::errc{} || parsed.ptr != end) field.refuse(quote(token_), token_start_);
  field.check(value, token_start_);
  token_.clear();
  seen_data_ = true;
  return Number{static_cast<int>(value), token_start_};
}

void Tokenizer::add_to_title(char byte, const Field& field) {
  if (byte != '\n' && byte != '\r') {
    if (token_.size() < kTitleBytesKept) token_ += byte;
    return;
  }
  if (is_mistyped_data(token_)) {
    token_.erase(std::ranges::find_if(token_, is_separator), token_.end());
    field.refuse(quote(token_), token_start_);
  }
  token_.clear();
  in_title_ = false;
  ++title_lines_;
}

void Tokenizer::advance(char byte) {
  if (byte == '\r' || (byte == '\n' && !after_carriage_return_)) {
    position_ = {position_.line + 1, 1};
  } else if (byte != '\n' && !continues_character(byte)) {
    ++position_.column;
  }
  after_carriage_return_ = byte == '\r';
}

bool Tokenizer::drop_no_break_space() {
  const std::size_t size = token_.size();
  for (const std::string_view space : kNoBreakSpaces) {
    if (token_.ends_with(space)) token_.resize(token_.size() - space.size());
  }
  return token_.size() < size;
}

}  // namespace gabarito
