// Thousands of edits cannot each have a build and a process. So a build of Purpose::kTrials reads
// many trials from its input, and its harness makes them one after another. Every harness keeps to
// this protocol, and tests/trials.yaml holds it to that.
//
// - Every field ends with the byte 1E. A request is any number of Trials, four fields each.
// - A trial starts with fresh variables and reads its own input. Passing a probe is one step. It is
//   stopped when it has no fuel for a step, or when its time to be watched is up.
// - Its reply has three fields, and is sent at once:
//     steps    -1 if it printed more than kMostTrialOutput bytes; else -2 if it was stopped; else
//              -1 if it crashed or exited with a status other than 0; else how many it took
//     output   with "?" for 1E; empty if the steps are negative
//     weights  if it was watched, a "probe nanoseconds" pair for each probe but 0 that it passed
// - After a second the harness starts no more trials. It exits with 0, and is given the rest. If it
//   dies or hangs instead, the first trial with no reply has crashed.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "problem/answer_key.h"
#include "program/runner.h"

namespace gabarito {

struct Trial {
  std::string_view variant;  // a script's text; for a compiled program, "probe choice" pairs
  std::string_view input;
  std::int64_t fuel;  // how many probes it may pass
  int watch_ms = 0;   // if not 0, its probes are timed, for at most so long
  std::string_view answer;
};

struct TrialResult {
  enum class State { kUntried, kFinished, kCrashed, kExhausted };

  State state = State::kUntried;
  std::int64_t steps = 0;
  std::string output;
  double lost_seconds = 0;                // if it hung, and took its whole run with it
  bool is_right = false;                  // once it has been ruled on
  std::map<std::size_t, double> weights;  // of each probe that was passed: the time until the next
};

constexpr std::size_t kMostTrialOutput = 4096;

// Those that are not reached by `deadline`, on the runner's clock, stay untried.
Task<std::vector<TrialResult>> run_trials(Runner& runner, std::size_t build,
                                          const std::vector<Trial>& trials, double deadline);
// The same, with a ruling on each output.
Task<std::vector<TrialResult>> judge_trials(const AnswerKey& key, Runner& runner, std::size_t build,
                                            const std::vector<Trial>& trials, double deadline);

}  // namespace gabarito
