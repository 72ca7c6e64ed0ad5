#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "gabarito/options.h"
#include "gabarito/source.h"
#include "library/input/tokenizer.h"
#include "library/input/utf8_source.h"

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

// Calls read(reader), and tells the user of skipped title lines: in a note, or within the refusal,
// since the skipping may be its cause.
template <class Read>
auto with_reader(Source& source, const Options& options, Read read) {
  Reader reader(source);
  const auto titles = [&] { return reader.tokenizer().title_lines(); };
  try {
    auto result = read(reader);
    if (titles() > 0 && options.on_note) options.on_note(say::kSkippedTitles(titles()));
    return result;
  } catch (const InputError& error) {
    if (titles() == 0) throw;
    throw InputError(error.position(),
                     say::kWithRemark(error.message(), say::kSkippedTitles(titles())));
  }
}

}  // namespace gabarito
