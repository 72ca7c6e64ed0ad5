#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace gabarito {

constexpr std::string_view kWhiteSpace = " \t\r\n\f\v";

// How far an output may stray from the answer. White space never counts.
struct Leeway {
  bool any_case = false;
  // With either, a number in the answer matches any number that is this near to it.
  std::optional<double> absolute;
  std::optional<double> relative;
  bool exact_whole_numbers = false;  // in spite of these two

  friend bool operator==(const Leeway&, const Leeway&) = default;
};

// Cuts the next one off the text. It is empty at the end.
std::string_view take_token(std::string_view& text);
// How many each line has, but for blank lines.
std::vector<std::size_t> tokens_by_line(std::string_view text);

bool same_tokens(std::string_view output, std::string_view answer, const Leeway& leeway = {});

}  // namespace gabarito
