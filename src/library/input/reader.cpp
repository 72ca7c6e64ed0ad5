#include "library/input/reader.h"

namespace gabarito {

std::optional<Number> Reader::next(const Field& field) {
  for (;;) {
    if (const auto number = tokenizer_.next(unread_, field)) return number;
    unread_ = {buffer_.data(), source_.read(buffer_)};
    if (unread_.empty()) return tokenizer_.finish(field);
  }
}

Number Reader::require(const Field& field) {
  if (const auto number = next(field)) return *number;
  field.refuse(say::kEndOfFile, tokenizer_.position());
}

}  // namespace gabarito
