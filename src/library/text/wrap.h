#pragma once

#include <string>
#include <string_view>

namespace gabarito {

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
