#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gabarito/text.h"

namespace gabarito {

// Something that a tool or a run showed about a place in the program.
struct Finding {
  enum class Kind { kCompiler, kWarning, kFault, kLimit, kRepair };

  Kind kind;
  std::optional<int> line;  // from 1
  Text advice;              // `backticks` mark code; a line break starts a new paragraph
  std::string tool_words;   // the compiler's or the runtime's own, shown underneath
  std::optional<std::string> fixed_source;
  std::string code;  // that line of the program
};

struct Findings {
  std::vector<Finding> list;    // the likeliest cause first
  std::vector<Text> remarks;    // what the failures share, and why there was no search
  std::string source;           // of the program
  std::string byte_order_mark;  // that its file starts with, if any

  // The source after a repair. Null if none was found.
  const std::string* mended() const {
    return list.empty() || !list.front().fixed_source ? nullptr : &*list.front().fixed_source;
  }
};

}  // namespace gabarito
