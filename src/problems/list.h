#pragma once

#include "problem/problem.h"

namespace gabarito {

Problems all_problems();

}  // namespace gabarito
