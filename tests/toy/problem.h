#pragma once

#include "problem/authoring/problem.h"

namespace gabarito::coins {

extern const Problem kProblem;

}  // namespace gabarito::coins
