#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gabarito {

// Broken UTF-8 becomes U+FFFD.
std::string valid_utf8(std::string_view text);

// These keep text as text in a page.
std::string escape_html(std::string_view text);
std::string escape_tex(std::string_view text);

// In characters, which is the width on a terminal for both of our languages.
std::size_t display_width(std::string_view text);

// The pieces between separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

// Whether any of the clues is in the text.
bool mentions(std::string_view text, const std::vector<std::string_view>& clues);

// Breaks a paragraph into lines that fit a terminal, a word at a time.
class Wrapper {
 public:
  // The word, after the space or line break that it needs.
  std::string next(std::string_view word);

 private:
  std::size_t column_ = 0;
};

std::string wrap(std::string_view paragraph);

// Every line, by four spaces.
std::string indent(std::string_view lines);

}  // namespace gabarito
