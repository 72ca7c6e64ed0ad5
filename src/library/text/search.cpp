#include "library/text/search.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>

namespace gabarito {

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    if (end > 0) pieces.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

bool mentions(std::string_view text, const std::vector<std::string_view>& clues) {
  return std::ranges::any_of(clues,
                             [&](auto clue) { return text.find(clue) != std::string_view::npos; });
}

bool is_one_of(std::string_view word, std::string_view words) {
  for (std::size_t at = 0; !word.empty() && (at = words.find(word, at)) < words.size(); ++at) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
      return word.find(' ') == std::string_view::npos;
  }
  return false;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
    result.append(text, 0, at).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string lower_case(std::string_view ascii) {
  std::string lower(ascii);
  for (char& letter : lower) letter = char(std::tolower(static_cast<unsigned char>(letter)));
  return lower;
}

std::optional<double> real_of(std::string_view token) {
  if (token.empty() || token.find_first_not_of("0123456789+-.eE") != std::string_view::npos) {
    return std::nullopt;
  }
  const std::string text(token);
  char* end = nullptr;
  const double real = std::strtod(text.c_str(), &end);
  return *end == '\0' && std::isfinite(real) ? std::optional(real) : std::nullopt;
}

bool looks_like(std::string_view one, std::string_view other) {
  const std::size_t longer = std::max(one.size(), other.size());
  if (longer > 2 * std::min(one.size(), other.size())) return false;
  const std::size_t shared = in_common(lower_case(one), lower_case(other));
  return shared == longer || (shared > 1 && longer - shared <= 1 + longer / 8);
}

}  // namespace gabarito
