#pragma once

#include "causes/differences.h"
#include "causes/evidence.h"

namespace gabarito {

// What the program does on a few dozen small tests.
struct Sample {
  struct Run : Failure {
    // After a wrong answer, unless a checker rules: the answer is then only one of the right ones.
    std::vector<Difference> differences;
  };

  std::vector<Run> runs;  // right or wrong; the judge's failing case is first

  std::vector<Run> wrong() const;
};

// Of the judge's failing case alone, which takes no run.
Sample sample_of_failure(const Evidence& evidence);
Task<Sample> take_sample(const Evidence& evidence);

}  // namespace gabarito
