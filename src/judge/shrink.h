#pragma once

#include <functional>

#include "judge/trial.h"

namespace gabarito {

struct Failure {
  Grid input;
  Trial trial;
};

// Looks for a smaller input that fails in the same way: fewer cells first, then smaller values.
// `out_of_time` is asked before each run.
Failure shrink(Failure failure, const Inputs& inputs, Examiner& examiner,
               const std::function<bool()>& out_of_time);

}  // namespace gabarito
