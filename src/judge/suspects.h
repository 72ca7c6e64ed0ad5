#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "judge/series.h"
#include "program/cause.h"

namespace gabarito {

// The catalogued mistakes, and pairs of them, that would have given every answer that a program
// gave. A run that crashed or hit a limit gave none, so it counts neither for nor against them.
class Suspects {
 public:
  explicit Suspects(const AnswerKey& key);

  void observe(const Recipe& input, const TestRun& run);

  // Fresh inputs are run until they have said enough.
  Task<> try_fresh_inputs(Tester tester);

  // `code` is the program's bare_code. It only orders mistakes that no run can tell apart.
  std::optional<Cause> name(std::string_view code) const;

  // Whether every answer was right, and there were enough to rule out the whole catalogue.
  bool cleared() const;

 private:
  struct Suspect {
    Mistake mistake;
    std::set<Grid> unexplained;  // a few of the inputs on which the program did otherwise
  };
  struct Pair {
    std::array<std::size_t, 2> places;
    Solver solve;
  };

  bool knows_enough() const;
  bool none_left() const;
  std::vector<const Mistake*> singles() const;
  std::optional<Cause> name_pair(std::string_view code) const;

  std::vector<Suspect> suspects_;
  std::vector<Pair> pairs_;
  std::set<std::string> wrongly_answered_;
  std::set<std::string> outputs_;  // a constant one would fit too much by chance
  std::vector<Size> sizes_;        // at which the program still answers in time, smallest first
  std::map<std::pair<int, int>, std::string> first_outputs_;  // by size
  bool heeds_data_ = false;                                   // it gave two outputs for one size
  std::size_t tried_ = 0;
  std::size_t answered_ = 0;
  std::size_t limits_hit_ = 0;
};

// For a program that passed many tests and then used up its time on a larger one: that, and what
// the problem's sizes ask for. `tests` ends with the failure.
std::optional<Cause> too_slow(const AnswerKey& key, const std::vector<TestResult>& tests,
                              const Failure& failure);

}  // namespace gabarito
