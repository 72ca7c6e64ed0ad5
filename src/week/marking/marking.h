#pragma once

#include <functional>
#include <string>
#include <vector>

#include "week/marking/gradebook.h"

namespace gabarito {

// A piece of work on one program, which any process may do.
struct Errand {
  const Handin* handin;
  std::function<Task<std::string>(Runner& runner, bool crowded)> work;  // may throw CloseCall
  // One of these is called once, in the process that asked: with what `work` gave, or with the
  // words of the ResourceError that stopped it.
  std::function<void(const std::string& result)> done;
  std::function<void(const Text& why)> failed;
};

// Does them all, in any order.
using Markers = std::function<Task<>(const std::vector<Errand>& errands)>;

// With the machine to itself.
Task<> run_errand(const Errand& errand, Runner& runner);
Markers one_by_one(Runner& runner);

// Finds each program's problem, and marks it. A result goes to the cache as soon as it is made, so
// another run, after a change or an interruption, does only what is left. The problems have their
// keys, or else their troubles.
Task<Gradebook> mark_class(const ProblemList& list, Roster roster, Rubric rubric, Markers markers,
                           Cache& cache, Progress progress = ignore_progress);

}  // namespace gabarito
