// Results as text: for the cache, and for the way back from another process.
#pragma once

#include <string>

#include "week/marking/mark.h"

namespace gabarito {

std::string record_of(const Mark& mark);
std::string record_of(const Fit& fit);
Mark mark_from(const std::string& record);
Fit fit_from(const std::string& record);

// Differs whenever a change to the problem may change a mark.
std::string fingerprint_of(const Listed& problem);

}  // namespace gabarito
