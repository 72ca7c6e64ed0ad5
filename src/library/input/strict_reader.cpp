#include "library/input/strict_reader.h"

#include <string>

#include "library/input/tokenizer.h"

namespace gabarito {

const std::vector<Number>& StrictReader::line(std::int64_t count, const Field& field) {
  line_.clear();
  for (std::int64_t i = 0; i < count; ++i) {
    if (i > 0) space();
    line_.push_back(number(field));
  }
  line_feed();
  return line_;
}

Number StrictReader::number(const Field& field) {
  constexpr int kMostDigits = 18;
  const Position start = position_;
  std::int64_t value = 0;
  for (int digits = 0; is_digit(peek().value_or(' ')); ++digits, advance()) {
    if (digits == 1 && value == 0) field.refuse(say::kLeadingZero, start);
    if (digits == kMostDigits) field.refuse(std::to_string(value) + "…", start);
    value = value * 10 + (unread_.front() - '0');
  }
  if (position_ == start) field.refuse(describe_next(), start);
  field.check(value, start);
  return {static_cast<int>(value), start};
}

std::optional<char> StrictReader::peek() {
  if (unread_.empty() && !ended_) {
    unread_ = {buffer_.data(), source_.read(buffer_)};
    ended_ = unread_.empty();
  }
  return ended_ ? std::nullopt : std::optional(unread_.front());
}

void StrictReader::advance() {
  position_ = unread_.front() == '\n' ? Position{position_.line + 1, 1}
                                      : Position{position_.line, position_.column + 1};
  unread_.remove_prefix(1);
}

void StrictReader::expect(std::optional<char> byte, const Phrase& name) {
  if (peek() != byte) throw InputError(position_, say::kFound(describe_next(), name));
  if (byte) advance();
}

Text StrictReader::describe_next() {
  if (!peek()) return say::kEndOfFile();
  if (unread_.starts_with("\xEF\xBB\xBF")) return say::kByteOrderMark();
  if (unread_.starts_with("\xFF\xFE") || unread_.starts_with("\xFE\xFF")) return say::kUtf16();
  if (unread_.front() == '\r') return say::kCarriageReturn();
  if (unread_.front() == '\n') return say::kLineFeed();
  if (static_cast<unsigned char>(unread_.front()) > 0x7F) return say::kNotAscii();
  return verbatim(quote(unread_.substr(0, 1)));
}

}  // namespace gabarito
