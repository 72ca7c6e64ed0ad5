#pragma once

#include <optional>
#include <string>

#include "judge/runner.h"

// Reads what a language's runtime wrote about an exception. Only the runtime's own layout counts,
// and in it only the exception's type: the same words in a message or a print are no evidence.
namespace gabarito {

struct Exception {
  enum class Kind { kOther, kMemory, kStack, kRecursionLimit, kMissingFile, kEndOfInput };

  std::string name;
  Kind kind = Kind::kOther;
  std::string message;
};

std::optional<Exception> native_exception(const Outcome& outcome);
std::optional<Exception> python_exception(const Outcome& outcome);
std::optional<Exception> java_exception(const Outcome& outcome);
std::optional<Exception> javascript_exception(const Outcome& outcome);
// For a program in no known language.
std::optional<Exception> any_exception(const Outcome& outcome);

}  // namespace gabarito
