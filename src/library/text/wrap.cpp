#include "library/text/wrap.h"

#include "library/text/search.h"
#include "library/text/unicode.h"

namespace gabarito {

std::string Wrapper::next(std::string_view word) {
  constexpr std::size_t kColumns = 80;
  const std::size_t width = display_width(word);
  std::string gap = column_ == 0 ? "" : " ";
  if (column_ > 0 && column_ + 1 + width > kColumns) gap = "\n";
  column_ = gap == " " ? column_ + 1 + width : width;
  return gap.append(word);
}

std::string wrap(std::string_view paragraph) {
  Wrapper lines;
  std::string text;
  for (const std::string_view word : split(paragraph, " ")) text += lines.next(word);
  return text + '\n';
}

std::string indent(std::string_view lines) {
  std::string text;
  for (const std::string_view line : split(lines, "\n")) text.append("    ").append(line) += '\n';
  return text;
}

}  // namespace gabarito
