#pragma once

#include <optional>
#include <vector>

#include "judge/advice.h"
#include "judge/points.h"
#include "judge/series.h"

namespace gabarito {

// A number that is not known is left out, never made up.
struct Score {
  struct Part {
    std::string name;
    Text about;
    std::optional<double> points;
    std::optional<double> earned;
    bool passed;
  };

  std::optional<double> points;  // of 100
  std::vector<Part> subtasks;
};

// Goes on from the first failure, through only those tests that can still change the score.
class Scoring {
 public:
  // `first` is the suite, run up to that failure.
  Scoring(const AnswerKey& key, const Series& first);

  bool over() const { return waiting_.empty() || in_doubt_; }
  double fraction_done() const;
  // Runs one batch.
  void advance(const Tester& tester);

  // None if a failure may have been the runner's.
  std::optional<Score> score() const;

  std::vector<TestResult> results;
  std::optional<Advice> review;  // of the first failure that may be a right answer after all

 private:
  void record(const Series& series);
  void plan();
  bool has_failed(const Group& group) const;
  Score::Part part_of(const Group& group) const;

  const AnswerKey& key_;
  std::vector<std::optional<bool>> passed_;  // for each test of the suite, once it has run
  std::vector<std::size_t> waiting_;         // the places of the tests in the series
  std::optional<Series> series_;
  bool in_doubt_ = false;
};

// Of a program that never ran.
Score no_points(const AnswerKey& key);

}  // namespace gabarito
