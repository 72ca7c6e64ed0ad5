#include "input/reader.h"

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

void Reader::note_titles(const Options& options) const {
  if (tokenizer_.title_lines() > 0 && options.on_note) {
    options.on_note(say::kSkippedTitles(tokenizer_.title_lines()));
  }
}

}  // namespace gabarito
