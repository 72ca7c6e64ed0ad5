#include "program/excerpt.h"

#include <algorithm>
#include <cctype>
#include <vector>

#include "library/text/format.h"
#include "library/text/search.h"
#include "library/text/unicode.h"
#include "library/text/visible.h"

namespace gabarito {
namespace {

// The nearest start of a character at or before `at`.
std::size_t boundary(std::string_view text, std::size_t at) {
  if (at >= text.size()) return text.size();
  for (int back = 0; back < 3 && at > 0 && continues_character(text[at]); ++back) --at;
  return at;
}

}  // namespace

std::string_view start_of(std::string_view text, std::size_t bytes) {
  return text.substr(0, boundary(text, bytes));
}

std::string ends_of(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return std::string(text);
  constexpr std::string_view kGap = "\n…\n";
  const std::size_t half = bytes / 2 - kGap.size();
  return std::string(start_of(text, half))
      .append(kGap)
      .append(text.substr(boundary(text, text.size() - half)));
}

std::string one_line(std::string_view text) { return visible(joined(split(text, "\t\r\n"), " ")); }

std::string excerpt(std::string_view text, std::size_t first_lines, std::size_t last_lines,
                    std::string_view cut_mark) {
  constexpr std::size_t kWidest = 200;
  const std::vector<std::string_view> lines = split(text, "\r\n");
  std::string shown;
  bool clipped = false;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (i == first_lines && lines.size() > first_lines + last_lines) {
      shown.append(cut_mark) += '\n';
      if (last_lines == 0) return shown;
      i = lines.size() - last_lines;
    }
    const bool wide = lines[i].size() > kWidest;
    shown += visible(start_of(lines[i], kWidest)) + (wide ? "…\n" : "\n");
    clipped = clipped || wide;
  }
  return clipped && cut_mark != "…" ? shown.append(cut_mark) + '\n' : shown;
}

std::string_view line_of(std::string_view text, int number) {
  for (int at = 1; at < number && !text.empty(); ++at) {
    text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
  }
  return text.substr(0, number < 1 ? 0 : text.find_first_of("\r\n"));
}

std::string glimpse(std::string_view code, std::size_t bytes) {
  code.remove_prefix(std::min(code.find_first_not_of(" \t"), code.size()));
  code = code.substr(0, code.find_first_of("\r\n"));
  code = code.substr(0, code.find_last_not_of(" \t") + 1);
  const std::string typed = as_typed(code);
  return visible(start_of(typed, bytes)) + (typed.size() > bytes ? "…" : "");
}

std::string plain_name(std::string_view path) {
  constexpr std::size_t kLongest = 64;
  const std::string_view name = path.substr(path.rfind('/') + 1);
  const std::size_t dot = std::min(name.rfind('.'), name.size());
  std::string stem(start_of(visible(as_typed(name.substr(0, dot))), kLongest));
  const auto is_sign = [](unsigned char byte) {
    return byte <= 0x7F && std::isalnum(byte) == 0 && byte != '-';
  };
  std::ranges::replace_if(stem, is_sign, '_');
  if (stem.empty() || stem.front() == '-') stem.insert(0, "_");
  return stem.append(name.substr(dot));
}

}  // namespace gabarito
