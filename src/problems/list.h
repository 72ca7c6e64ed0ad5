#pragma once

#include "problem/authoring/problem.h"

namespace gabarito {

Problems all_problems();

}  // namespace gabarito
