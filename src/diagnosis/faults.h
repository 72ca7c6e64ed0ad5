#pragma once

#include <vector>

#include "diagnosis/evidence.h"

namespace gabarito {

// Exceptions, what the run-time checks stop, and the lines of the judge's hints; a finding of the
// last kind has the hint's own words. An accepted program may have some too. MLE is for limits.h.
std::vector<Finding> find_faults(const Evidence& evidence);

}  // namespace gabarito
