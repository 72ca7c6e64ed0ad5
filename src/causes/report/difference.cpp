#include <algorithm>
#include <tuple>

#include "causes/report/summary.h"
#include "library/text/format.h"
#include "library/text/search.h"
#include "library/text/unicode.h"
#include "library/text/visible.h"

namespace gabarito {
namespace {

std::string signed_line(char sign, std::string_view whole, std::string_view line) {
  if (line.find_first_not_of(" \t") == std::string_view::npos) return "";
  return formatted("{} {:>3}  {}\n", sign, 1 + std::count(whole.data(), line.data(), '\n'),
                   visible(as_typed(line)));
}

}  // namespace

std::string difference(std::string_view before, std::string_view after) {
  const auto old_lines = split(before, "\r\n");
  const auto new_lines = split(after, "\r\n");
  const auto old_at = [&](std::size_t i) { return i < old_lines.size() ? old_lines[i] : ""; };
  const auto new_at = [&](std::size_t j) { return j < new_lines.size() ? new_lines[j] : ""; };
  std::string text;
  for (std::size_t i = 0, j = 0; i < old_lines.size() || j < new_lines.size(); ++i, ++j) {
    // The nearest place where the two agree again. Past their ends they do.
    std::size_t gone = 0;
    std::size_t come = 0;
    while (old_at(i + gone) != new_at(j + come)) {
      std::tie(gone, come) =
          come == 0 ? std::pair(std::size_t{0}, gone + 1) : std::pair(gone + 1, come - 1);
    }
    for (; gone > 0; --gone) text += signed_line('-', before, old_at(i++));
    for (; come > 0; --come) text += signed_line('+', after, new_at(j++));
  }
  return text;
}

}  // namespace gabarito
