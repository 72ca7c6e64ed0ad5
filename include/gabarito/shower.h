#pragma once

#include <cstdint>
#include <vector>

#include "gabarito/error.h"
#include "gabarito/options.h"
#include "gabarito/plan.h"
#include "gabarito/source.h"

// The shower queue. A plan is the queue, front first.
namespace gabarito::shower {

// joy[i][j] is what student i + 1 gets from a chat with student j + 1.
// From 1 x 1 to 64 x 64, with entries from 0 to 100000 and a zero diagonal.
using Joy = std::vector<std::vector<int>>;

Joy read(Source& source, const Options& options = {});

// These throw ResourceError if more than 24 students outlast the options' time or memory.
std::int64_t solve(const Joy& joy, const Options& options = {});
std::int64_t solve(Source& source, const Options& options = {});
Solution plan(const Joy& joy, const Options& options = {});

// The optimum lies between best.value and upper_bound.
struct Bounds {
  Solution best;
  std::int64_t upper_bound = 0;

  bool proven() const { return best.value == upper_bound; }
};

// Like solve, but returns what it has when time or memory runs out.
Bounds search(const Joy& joy, const Options& options = {});

// The total joy of any queue.
std::int64_t score(const Joy& joy, const Plan& plan);

}  // namespace gabarito::shower
