#include "text/markup.h"

#include <utf8.h>

#include <algorithm>
#include <initializer_list>
#include <iterator>
#include <utility>

namespace gabarito {
namespace {

using Replacement = std::pair<std::string_view, std::string_view>;

std::string replace(std::string_view text, std::initializer_list<Replacement> replacements) {
  std::string result;
  while (!text.empty()) {
    const auto* const match = std::ranges::find_if(
        replacements, [&](const Replacement& pair) { return text.starts_with(pair.first); });
    const bool found = match != replacements.end();
    result += found ? match->second : text.substr(0, 1);
    text.remove_prefix(found ? match->first.size() : 1);
  }
  return result;
}

}  // namespace

std::string valid_utf8(std::string_view text) {
  // The space stops a character that is cut off at the very end, on which utfcpp would throw.
  std::string valid = utf8::replace_invalid(std::string(text) + ' ');
  valid.pop_back();
  return valid;
}

std::string escape_html(std::string_view text) {
  return replace(valid_utf8(text),
                 {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}});
}

std::string escape_tex(std::string_view text) {
  return replace(valid_utf8(text), {{"\\", "\\textbackslash{}"},
                                    {"^", "\\^{}"},
                                    {"~", "\\~{}"},
                                    {"{", "\\{"},
                                    {"}", "\\}"},
                                    {"$", "\\$"},
                                    {"&", "\\&"},
                                    {"#", "\\#"},
                                    {"_", "\\_"},
                                    {"%", "\\%"},
                                    {"≤", "$\\le$"},
                                    {"×", "$\\times$"},
                                    {"–", "--"}});
}

std::size_t display_width(std::string_view text) {
  const std::string valid = valid_utf8(text);
  return utf8::distance(valid.begin(), valid.end());
}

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
