#pragma once

#include "judge/progress.h"
#include "judge/test_run.h"

namespace gabarito {

// Looks for a smaller input that fails in the same way: fewer cells first, then smaller values.
// It goes round the problem's reductions, and then fresh inputs, until a whole round finds none.
Task<Failure> shrink(Failure failure, const Tester& tester, const Budget& budget);

}  // namespace gabarito
