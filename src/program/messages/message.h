// What a compiler or a runtime says of a program, and what that means to a student.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "program/cause.h"
#include "program/messages/compiler_lines.h"
#include "program/messages/crash.h"
#include "program/syntax/variables.h"

namespace gabarito {

// Tools' messages are recognised by their form: "expected '{}' before {}" fits any text that has
// those pieces in that order, and gives what stands in the blanks.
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

struct Message {
  const Syntax& syntax;
  const Variables& variables;
  std::uint64_t memory;  // the program's limit
  std::string_view text;
  int line = 0;
  int column = 0;
  const Crash* crash = nullptr;  // if it is a runtime's
  Blanks blanks;                 // of the form that it fits

  std::string blank(std::size_t number) const { return snippet(blanks.at(number)); }
};

// Explains a message with the help of the tree, or passes.
using Explain = std::optional<Cause> (*)(const Message& message);

// A rule's words may use the first three blanks by their numbers, and the line as the fourth.
struct Meaning {
  std::string_view forms;  // see `fit`; with none, it fits every message
  std::variant<Rule, Explain> explanation;
};
using Meanings = std::vector<Meaning>;

// By the first that fits and does not pass, whose blanks the message then has.
std::optional<Cause> explain(Message& message, const Meanings& meanings);

struct Messages {
  std::string_view telltales;  // forms that a source in this language nearly always has
  std::vector<CompilerLine> (*read_compiler)(std::string_view words) = read_compiler_lines;
  Meanings errors;
  Explain unplaced_error = nullptr;  // for a build that failed with no line of the compiler's

  Meanings grave_warnings;              // nearly always bugs
  Meanings mild_warnings;               // told only if they bear on another cause
  std::string_view harmless_warnings;   // forms of grave ones that count as mild
  Explain refused_elsewhere = nullptr;  // a warning that a contest's compiler takes for an error

  std::optional<Crash> (*read_crash)(const Outcome& outcome) = nullptr;
  Meanings crashes;
};

}  // namespace gabarito
