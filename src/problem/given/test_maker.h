#pragma once

#include <optional>
#include <vector>

#include "problem/given/package.h"

namespace gabarito {

// The generator's test of that seed and size, named so that `gen` makes it again.
GivenTest generated_test(const Parts& parts, std::uint64_t seed, int size);

// Fills in what a test lacks, by the problem's own programs: its input from the generator, if the
// validators pass it, and its answer from the solution, if the checker does.
class TestMaker {
 public:
  struct Made {
    Case test;
    double seconds = 0;  // that the solution took, if it ran
  };

  explicit TestMaker(const Package& package, Cache& cache);

  // The solution runs on a test that has its answer only to be timed.
  Task<std::vector<Made>> make(Runner& runner, std::vector<GivenTest> tests, bool timed) const;

  // The solution's, to an input of someone's own.
  Task<std::string> answer(Runner& runner, std::string input) const;

  // For AnswerKey.
  Task<std::vector<NamedCase>> fresh(Runner& runner, std::uint64_t first, std::size_t count,
                                     int size) const;
  Task<std::vector<std::optional<Case>>> complete(Runner& runner, std::vector<Case> cases);
  bool can_complete() const;

  // Whether `make` would run a program for it.
  bool has_work(const GivenTest& test, bool timed) const;
  // All that `make` depends on, but for the test.
  std::string key_of_parts() const;

 private:
  bool must_validate(const GivenTest& test) const;
  Task<> require_legal(Runner& runner, const std::vector<GivenTest>& tests,
                       const std::vector<Made>& made) const;
  Task<std::vector<Outcome>> solve(Runner& runner, std::vector<Job> jobs) const;
  Task<> require_accepted(Runner& runner, const std::vector<GivenTest>& tests,
                          const std::vector<Made>& made) const;

  Parts parts_;
  FileNames files_;
  Limits solution_limits_ = kPartLimits;
  bool trusts_given_tests_;
  Words
      widest_arguments_;  // for the validators: those of the last test, which has the fewest limits
  Cache& cache_;
  std::optional<bool> validators_refuse_junk_;
};

// What the files of a test hold, as a program expects it. Throws UsageError.
Case given_halves(const GivenTest& test);

}  // namespace gabarito
