#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/tester.h"

namespace gabarito {

struct TestResult {
  std::string name;
  Verdict verdict;
  double seconds;
  std::uint64_t memory;
};

// Tests in order, up to the first that fails. Where that is does not depend on how many run at
// once.
class Series {
 public:
  Series(std::function<NamedCase(std::size_t)> nth, std::size_t count)
      : nth_(std::move(nth)), count_(count) {}

  bool over() const { return failure || results.size() == count_; }
  double fraction_done() const { return double(results.size()) / double(count_); }
  // Runs one batch.
  void advance(const Tester& tester);

  std::vector<TestResult> results;
  std::optional<TestRun> last_passed;
  std::optional<Failure> failure;

 private:
  std::function<NamedCase(std::size_t)> nth_;
  std::size_t count_;
  bool repeating_ = false;
};

}  // namespace gabarito
