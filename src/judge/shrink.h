#pragma once

#include "judge/test_run.h"
#include "program/progress.h"

namespace gabarito {

// Looks for a smaller input that fails in the same way. It tries a generator's smaller sizes, and
// then goes round the problem's simplifications until a whole round finds none.
Task<Failure> shrink(Failure failure, const Tester& tester, const Budget& budget);

}  // namespace gabarito
