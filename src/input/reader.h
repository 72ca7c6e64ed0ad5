#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "gabarito/options.h"
#include "gabarito/source.h"
#include "input/tokenizer.h"
#include "input/utf8_source.h"

namespace gabarito {

// Reads numbers one at a time from a file as people save it. This suits headers and small inputs;
// read_table takes over for the bulk.
class Reader {
 public:
  explicit Reader(Source& source) : source_(source) {}

  // Nothing at the end of the input.
  std::optional<Number> next(const Field& field);
  // Refuses the end of the input.
  Number require(const Field& field);

  // Tells the user of skipped lines. Call it last, so that a refusal stays one message.
  void note_titles(const Options& options) const;

  Source& source() { return source_; }
  Tokenizer& tokenizer() { return tokenizer_; }
  // Taken from the source, but not yet given to the tokenizer.
  std::string_view unread() const { return unread_; }

 private:
  Utf8Source source_;
  Tokenizer tokenizer_;
  std::array<char, 4096> buffer_{};
  std::string_view unread_;
};

}  // namespace gabarito
