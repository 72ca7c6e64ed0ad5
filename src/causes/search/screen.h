#pragma once

#include <map>
#include <span>
#include <vector>

#include "causes/search/effort.h"
#include "problem/answer_key.h"

namespace gabarito {

constexpr std::size_t kLargestSmallCase = 600;  // bytes

// Small cases that reject most variants of a program after one trial, and what the program itself
// does on them.
class Screen {
 public:
  // What a variant got right among the cases that the program itself was tried on.
  struct Score {
    double right = 0;             // a number that is wrong, but nearer, counts for a part
    std::size_t first_wrong = 0;  // a case
    bool breaks_lines = false;    // it has the answer's values, on other lines
    bool flawless = false;        // also on the other cases
  };

  struct Sample {
    Case test;
    std::int64_t fuel;
    bool passed = false;
    std::optional<std::string> output;  // the program's own, if it finished
    double error = 0;                   // of that

    Trial trial_of(std::string_view variant) const {
      return {variant, test.input, fuel, 0, test.answer};
    }
  };

  Screen(const AnswerKey& key, Effort& effort) : key_(key), effort_(effort) {}

  // Tries the program, which has probes. `known` is the judge's failing case.
  Task<> survey(const Case& known, const Syntax& syntax, const Variants& probed);

  // Whether a trial of the program fails at all: a fault may show only on a large input.
  bool sees_failure() const { return !cases_.empty() && !cases_.front().passed; }
  // Where the answer follows from the size alone, any edit that makes a partly right program ignore
  // its data would pass, and tell nothing of the fault.
  bool invites_shortcuts() const;
  // The failing ones come first.
  std::span<const Sample> cases() const { return cases_; }
  std::span<const Sample> tried() const { return cases().first(tried_); }
  std::span<const Sample> failures() const { return cases().first(failures_); }
  // From 0, for code that no failing trial ran, to 1, for code that they alone all ran (Ochiai).
  double suspicion(const Node& node) const;
  // How much of what the program gets wrong a score makes up for, at most 1.
  double gain(const Score& score) const;

  struct Entrant {
    std::string_view variant;
    std::size_t first_case;  // it is dropped at once unless it does better on this one
  };
  Task<std::vector<Score>> score(std::size_t build, const std::vector<Entrant>& entrants) const;

 private:
  struct Visits {
    int failing = 0;
    int passing = 0;
  };

  void add(Score& score, std::size_t sample, const TrialResult& result) const;

  const AnswerKey& key_;
  Effort& effort_;
  std::vector<Sample> cases_;  // the failing ones first
  std::size_t tried_ = 0;      // from the front
  int failures_ = 0;
  std::map<const Node*, Visits> visits_;
};

}  // namespace gabarito
