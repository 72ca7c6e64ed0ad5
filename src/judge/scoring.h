#pragma once

#include <optional>
#include <vector>

#include "judge/series.h"

namespace gabarito {

struct Score {
  struct Part {
    std::string name;
    Text about;
    double points;
    bool earned;
  };

  double points() const;

  std::vector<Part> subtasks;
};

// Goes on from the first failure, through only those tests that can still change the points.
class Scoring {
 public:
  // `first` are the results of the suite up to that failure.
  Scoring(const AnswerKey& key, const std::vector<TestResult>& first);

  bool over() const { return waiting_.empty() || in_doubt_; }
  double fraction_done() const { return double(next_) / double(key_.suite().size()); }
  // Runs one batch.
  void advance(const Tester& tester);

  // None if a failure may have been the runner's.
  std::optional<Score> score() const;

  std::vector<TestResult> results;

 private:
  void lose_groups_of(std::size_t test);
  void plan();

  const AnswerKey& key_;
  const std::vector<Group>& groups_ = key_.groups();
  std::vector<bool> lost_ = std::vector<bool>(groups_.size());
  std::size_t next_;                  // the place in the suite of the first test yet to be passed
  std::vector<std::size_t> waiting_;  // the places of the tests in the series
  std::optional<Series> series_;
  bool in_doubt_ = false;
};

// Of a program that never ran.
Score no_points(const AnswerKey& key);

// As it is shown: to two decimal places at most.
double rounded_points(double points);
// With a decimal comma in Portuguese.
Text points_text(double points);

}  // namespace gabarito
