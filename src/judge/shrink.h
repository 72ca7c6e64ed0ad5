#pragma once

#include <set>

#include "authoring/problem.h"
#include "judge/tester.h"

namespace gabarito {

// Looks for a smaller input that fails in the same way: fewer cells first, then smaller values.
// It goes round the problem's reductions, and then fresh inputs, until a whole round finds none.
class Shrinker {
 public:
  explicit Shrinker(const Problem& problem) : problem_(problem) {}

  bool over() const { return over_; }
  // Tries the next few candidates side by side, and takes the first that fails.
  void advance(Failure& failure, const Tester& tester);

 private:
  const Problem& problem_;
  Inputs inputs_ = problem_.inputs();
  std::size_t pass_ = 0;
  std::size_t index_ = 0;  // of the next change in that pass
  bool shrank_ = false;    // in this round
  bool over_ = false;
  std::set<std::size_t> passed_;  // hashes of inputs that need not be run again
};

}  // namespace gabarito
