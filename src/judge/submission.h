#pragma once

#include <string>
#include <vector>

#include "gabarito/source.h"
#include "program/cause.h"
#include "program/runner.h"

namespace gabarito {

// Someone's program, and what it may use on each test.
struct Submission {
  // `seconds` is before the language's allowance. Throws UsageError.
  Submission(const std::string& file_name, Source& file, double seconds, std::uint64_t memory);
  Submission(std::vector<std::string> command, double seconds, std::uint64_t memory);

  // It may take the runner more than one try, and may settle the language.
  Task<Build> build(Runner& runner);

  Program program;
  std::string byte_order_mark;  // in UTF-8, if the file has one; the program is without it
  Limits limits;
  Causes hints;  // on the file and its build
};

}  // namespace gabarito
