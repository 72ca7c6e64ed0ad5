// What a program's strings and printing statements put in the output.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "program/syntax/syntax.h"

namespace gabarito {

// A stretch of a string in the source.
struct Stretch {
  enum class Kind {
    kQuote,
    kText,   // with no space at either end, and no line break
    kSpace,  // line breaks too
    kBlank,  // for a value: %d, {} or ${x}
  };

  Kind kind;
  std::string_view code;

  // As it is printed.
  std::string text() const;
};

std::vector<Stretch> stretches_of(const Node& literal);
// The literal, with other code for each stretch.
std::string restated(const Node& literal, const std::function<std::string(const Stretch&)>& code);
// As it would stand between quotes.
std::string escaped(std::string_view text);

// The strings that may reach the output: not a format for reading, nor a file's name.
Nodes printable_literals(const Syntax& syntax);

// Each call or chain that writes to standard output. A prompt is written there too.
Nodes printers(const Syntax& syntax);
// What it prints besides its own strings.
Nodes values_printed_by(const Node& printer);

}  // namespace gabarito
