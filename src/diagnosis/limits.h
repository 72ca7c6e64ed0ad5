#pragma once

#include <vector>

#include "diagnosis/evidence.h"

namespace gabarito {

// After TLE, MLE or OLE: what takes the time, the memory or the output.
std::vector<Finding> find_limits(const Evidence& evidence);

}  // namespace gabarito
