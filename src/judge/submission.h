#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gabarito/source.h"
#include "judge/advice.h"
#include "judge/runner.h"

namespace gabarito {

// Someone's program, and what it may use on each test.
class Submission {
 public:
  // `seconds` is before the language's allowance. Throws UsageError.
  Submission(const std::string& file_name, Source& file, double seconds, std::uint64_t memory);
  Submission(std::vector<std::string> command, double seconds, std::uint64_t memory);

  // Builds the program, once. It may take the runner more than one try, and can be resumed.
  const Build& build(Runner& runner);

  Program program;
  std::string byte_order_mark;  // in UTF-8, if the file has one; the program is without it
  Limits limits;
  std::vector<Advice> hints;  // on the file and its build

 private:
  std::optional<Build> build_;
  bool settled_ = false;
};

}  // namespace gabarito
