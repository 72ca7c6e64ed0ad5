// A runtime's or a sanitizer's report of why a program stopped. Each language reads its own. Only
// the runtime's layout counts: the same words in a message or a print are no evidence.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "program/runner.h"

namespace gabarito {

struct Crash {
  enum class Kind { kOther, kMemory, kStack, kRecursionLimit, kMissingFile, kEndOfInput };
  // How `what` starts, for each kind that the judge tells apart.
  using Kinds = std::vector<std::pair<std::string_view, Kind>>;

  // From an exception's "Type" or "Type: message". Nothing for any other text.
  static std::optional<Crash> of_exception(std::string_view what, const Kinds& kinds);

  std::string what;  // the report's own sentence, such as "KeyError: 3"
  std::string name;  // of the exception
  Kind kind = Kind::kOther;
  // Of the calls in the student's file, the innermost first. None if the program caught it.
  std::vector<int> lines;
  int column = 0;  // in the innermost, or 0
  bool column_skips_margin = false;
  std::string overrun;   // the variable beside the address, if a sanitizer names one
  int allocated_on = 0;  // or the line that allocated the block beside it

  int line() const { return lines.front(); }
};

using Lines = std::span<const std::string_view>;

// From the last line of one of these forms to the end.
Lines from_last(Lines lines, std::string_view forms);
// The last run of lines that start as `frame` does, under the line above them.
Lines last_trace(Lines lines, std::string_view frame);

}  // namespace gabarito
