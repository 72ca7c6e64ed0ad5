// Reads a runtime's or a sanitizer's report of why it stopped a program.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/runner.h"

namespace gabarito {

struct Crash {
  std::string what;        // the report's own sentence, such as "KeyError: 3"
  std::vector<int> lines;  // of the calls in the student's file, the innermost first; never empty
  int column = 0;          // in the innermost, or 0; Python counts from the line's first word
  std::string overrun;     // the variable beside the address, if a sanitizer names one
  int allocated_on = 0;    // or the line that allocated the block beside it

  int line() const { return lines.front(); }
};

// Nothing unless the run ended on such a report, and it names a line of the program. One that the
// program caught and printed does not count.
std::optional<Crash> read_crash(const Outcome& outcome, Dialect dialect);

}  // namespace gabarito
