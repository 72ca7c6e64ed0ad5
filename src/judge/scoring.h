#pragma once

#include <optional>
#include <vector>

#include "judge/series.h"
#include "problem/points.h"
#include "program/progress.h"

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
  bool needs_review = false;  // some of it hangs on a failure that may be none
};

struct Scoring {
  std::optional<Score> score;       // none if a failure may have been the runner's
  std::vector<TestResult> results;  // of the tests that it took
};

// Goes on from `first`, the suite up to its first failure, through only those tests that can still
// change the score.
Task<Scoring> count_points(const Tester& tester, const Series& first, const Progress& progress);

// Of a program that never ran.
Score no_points(const AnswerKey& key);

}  // namespace gabarito
