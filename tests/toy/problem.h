#pragma once

#include "problem/problem.h"

namespace gabarito::coins {

extern const Problem kProblem;

}  // namespace gabarito::coins
