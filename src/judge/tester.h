#pragma once

#include <functional>
#include <vector>

#include "judge/test_run.h"

namespace gabarito {

// Runs one build of a program and checks its answers.
struct Tester {
  const AnswerKey& key;
  Runner& runner;
  std::size_t build;
  Dialect dialect;
  Limits limits;
  std::function<void(const Recipe&, const TestRun&)> on_run;

  // As with Runner::run, the list may end early after a run that did not succeed.
  std::vector<TestRun> run(const std::vector<Recipe>& recipes) const;
};

}  // namespace gabarito
