// Reads what a compiler said: GCC, Clang, their linkers, javac, Python or Node.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/runner.h"

namespace gabarito {

struct Remark {
  bool is_error = true;  // or else a warning
  int line = 0;          // in the student's file; 0 if the tool names none
  int column = 0;
  std::string text;   // with its notes, and with ' for every kind of quote
  std::string words;  // as the tool put it
};

std::vector<Remark> read_remarks(std::string_view words, Dialect dialect);

}  // namespace gabarito
