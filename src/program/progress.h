#pragma once

#include <functional>

#include "library/text/phrase.h"
#include "program/runner.h"

namespace gabarito {

using Progress = std::function<void(const Text& task, double fraction_done)>;
inline void ignore_progress(const Text& /*task*/, double /*fraction_done*/) {}

// Some seconds to spend from now, by the runner's clock.
struct Budget {
  // Also tells how much of it has gone.
  bool has_time_for(const Phrase& task) const {
    const double spent = runner.now() - start;
    if (spent < seconds) progress(task(), spent / seconds);
    return spent < seconds;
  }
  double deadline() const { return start + seconds; }

  Runner& runner;
  double seconds;
  Progress progress = ignore_progress;
  double start = runner.now();
};

}  // namespace gabarito
