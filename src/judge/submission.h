#pragma once

#include <string>
#include <vector>

#include "gabarito/source.h"
#include "problem/answer_key.h"
#include "program/cause.h"
#include "program/runner.h"

namespace gabarito {

// Someone's program, and what it may use on each test.
struct Submission {
  // Throws UsageError.
  Submission(const std::string& file_name, Source& file, const Allowance& allowance);
  Submission(std::vector<std::string> command, const Allowance& allowance);
  // One of the problem's own, which can run.
  Submission(const Part& part, const Allowance& allowance);

  // It may take the runner more than one try, and may settle the language.
  Task<Build> build(Runner& runner);

  Program program;
  std::string byte_order_mark;  // in UTF-8, if the file has one; the program is without it
  Limits limits;
  Causes hints;  // on the file and its build
};

}  // namespace gabarito
