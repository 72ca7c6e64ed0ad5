#pragma once

#include <array>
#include <string>
#include <string_view>

#include "gabarito/source.h"
#include "judge/exception.h"

namespace gabarito {

// What the judge knows of a programming language. How it is built is the runner's affair.
struct DialectRules {
  std::string_view id;
  std::array<std::string_view, 4> extensions;
  int time_factor;
  std::optional<Exception> (*exception)(const Outcome& outcome);
};

const DialectRules& rules_of(Dialect dialect);

// By the extension, in any letter case. Throws UsageError.
Dialect dialect_of(std::string_view file_name);

struct SourceText {
  std::string text;  // without a byte-order mark
  bool had_mark = false;
  bool was_utf16 = false;
};

// Throws UsageError for a file too large to be a program.
SourceText read_source(Source& file);

// The words and marks of a source with a space around each, less its comments and strings.
std::string bare_code(std::string_view source, Dialect dialect);

}  // namespace gabarito
