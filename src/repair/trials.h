// Thousands of edits cannot each have a build and a process. So a build of Purpose::kTrials reads
// many trials from its input and makes them one after another, each from a fresh state
// (runner/support/trials.*). It stops after a second, and is then given the rest.
//
// Every field ends with the byte 1E. A trial is: variant, input, fuel, milliseconds to watch.
// Its reply is: steps (-1 after a crash, -2 out of fuel or time), output, "probe weight" pairs.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "judge/runner.h"

namespace gabarito {

struct Trial {
  std::string_view variant;  // a script's text; for a compiled program, "probe choice" pairs
  std::string_view input;
  std::int64_t fuel;  // how many probes it may pass
  int watch_ms = 0;   // if not 0, its probes are timed, for at most so long
};

struct TrialResult {
  enum class State { kUntried, kFinished, kCrashed, kExhausted };

  State state = State::kUntried;
  std::int64_t steps = 0;
  std::string output;
  std::map<std::size_t, double> weights;  // of each probe that was passed: the time until the next
};

constexpr std::size_t kMostTrialOutput = 4096;

// Those that are not reached by `deadline`, on the runner's clock, stay untried.
std::vector<TrialResult> run_trials(Runner& runner, std::size_t build,
                                    const std::vector<Trial>& trials, double deadline);

}  // namespace gabarito
