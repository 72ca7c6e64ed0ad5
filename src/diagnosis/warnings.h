#pragma once

#include <vector>

#include "diagnosis/evidence.h"

namespace gabarito {

// The compiler's warnings that bear on the failure: those on the line or the variable of another
// finding, and those of a kind that is nearly always a bug. Last comes one that OBI's compiler
// takes for an error.
std::vector<Finding> find_warnings(const Evidence& evidence, const std::vector<Finding>& others);

}  // namespace gabarito
