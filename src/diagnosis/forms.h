// Tools' messages are recognised by their form: "expected '{}' before {}" fits any text that has
// those pieces in that order, and gives what stands in the blanks.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "text/phrase.h"

namespace gabarito {

using Blanks = std::array<std::string_view, 4>;

// `forms` has one on each line. A form may start anywhere in the text. A blank takes as little as
// it can, but one at the end takes the rest of the line.
std::optional<Blanks> fit(std::string_view text, std::string_view forms);

// What a message of some form means. The phrase may use its blanks, by their numbers.
struct Meaning {
  std::string_view forms;
  Phrase phrase;
};

// By the first that fits.
std::optional<Text> meaning_of(std::string_view text, std::span<const Meaning> meanings);

// The number that the text starts with, or 0.
int leading_number(std::string_view text);

// Someone else's words, made fit to stand between backticks in a sentence.
std::string snippet(std::string_view text);

}  // namespace gabarito
