// Tools' messages are recognised by their form: "expected '{}' before {}" fits any text that has
// those pieces in that order, and gives what stands in the blanks.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace gabarito {

using Blanks = std::array<std::string_view, 4>;

// `forms` has one on each line. A form may start anywhere in the text. A blank takes as little as
// it can, but one at the end takes the rest of the line.
std::optional<Blanks> fit(std::string_view text, std::string_view forms);

// The number that the text starts with, or 0.
int leading_number(std::string_view text);

struct Place {
  std::string_view file;
  int line = 0;
  int column = 0;
};
// From text that ends in "FILE:LINE" or "FILE:LINE:COLUMN".
Place place_in(std::string_view text);

// Someone else's words, made fit to stand between backticks in a sentence.
std::string snippet(std::string_view text);

}  // namespace gabarito
