#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/test_run.h"
#include "program/cause.h"

namespace gabarito {

struct TestResult {
  std::string name;
  Verdict verdict;
  double seconds;
  std::uint64_t memory;
  double share;                 // of the test's points
  std::optional<Cause> review;  // why its failure may be none
};

// Tests in order, up to the first failure. One that may be another right answer ends nothing, but
// is the one that is kept if no other comes. None of this depends on how many run at once.
struct Series {
  std::vector<TestResult> results;
  std::optional<TestRun> last_passed;
  std::optional<Failure> failure;
  std::size_t failed = 0;  // its place among the results
};

// Asked before each batch, with the number of tests that have passed.
using GoOn = std::function<bool(std::size_t passed)>;

Task<Series> run_series(const Tester& tester, const std::vector<NamedCase>& tests,
                        const GoOn& go_on);

}  // namespace gabarito
