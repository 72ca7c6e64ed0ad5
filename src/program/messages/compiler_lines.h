#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gabarito {

// An error or a warning.
struct CompilerLine {
  bool is_error = true;
  int line = 0;  // in the student's file; 0 if the tool names none
  int column = 0;
  std::string text;         // with its notes, and with ' for every kind of quote
  std::string words;        // as the tool put it
  std::string_view place;   // all that stands before "error", be it in any file or in none
  std::vector<int> blamed;  // `line`, and those whose use of a template or a macro led to it
};

// "FILE:LINE:COLUMN: error: text" with its notes, as most compilers write, and a linker's errors.
std::vector<CompilerLine> read_compiler_lines(std::string_view words);

// The one error of an interpreter, "SomeError: text", which it has placed on this line.
std::vector<CompilerLine> read_only_error(std::string_view words, int line);

}  // namespace gabarito
