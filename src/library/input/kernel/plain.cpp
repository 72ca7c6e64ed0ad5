#include "library/input/kernel/scan.h"
#include "library/input/tokenizer.h"

namespace gabarito {
namespace {

// For the next number.
void follow_lines(Scan& result, bool opens_line, std::size_t width) {
  const std::size_t due = result.first_opener + result.lines_opened * width;
  if (result.lines_opened > 0 && opens_line != (result.numbers == due)) result.regular = false;
  if (opens_line && result.lines_opened++ == 0) result.first_opener = result.numbers;
}

}  // namespace

template <>
Scan scan<Isa::kPortable>(std::string_view text, std::uint8_t max, std::size_t width,
                          std::uint8_t* values) {
  Scan result;
  bool after_break = false;
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); at < end; ++at) {
    if (is_digit(*at)) {
      int value = *at++ - '0';
      if (is_digit(*at)) value = value * 10 + (*at++ - '0');
      if (is_digit(*at)) value = value * 10 + (*at++ - '0');
      if (value > max) return {.plain = false};

      follow_lines(result, after_break, width);
      after_break = false;
      values[result.numbers++] = value;
    }
    if (*at == ' ') continue;
    if (!is_separator(*at)) return {.plain = false};
    if (*at == '\r' || *at == '\n') {
      after_break = true;
      result.line_breaks += *at == '\n' && at[-1] == '\r' ? 0 : 1;
      result.last_line_offset = at + 1 - text.data();
    }
  }
  return result;
}

}  // namespace gabarito
