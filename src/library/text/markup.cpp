#include "library/text/markup.h"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "library/text/unicode.h"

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

std::string escape_html(std::string_view text) {
  return replace(valid_utf8(text),
                 {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}});
}

std::string escape_markdown(std::string_view text) {
  std::string result;
  for (const char c : valid_utf8(text)) {
    if (std::string_view("\\`*_[]<$^~#").find(c) != std::string_view::npos) result += '\\';
    result += c;
  }
  return result;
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

}  // namespace gabarito
