// The search for one or two small edits that make a wrong program right. The cheapest edits are
// tried first, many in one build, on a few small cases. One that passes them is then built and
// judged for real, and only that counts.
#pragma once

#include "causes/evidence.h"

namespace gabarito {

// A cause for each edit. None if no repair was found in time.
Task<Causes> find_repair(const Evidence& evidence, const Budget& budget);

}  // namespace gabarito
