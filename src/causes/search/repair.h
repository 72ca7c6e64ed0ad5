// The search for one or two small edits that make a wrong program right. The cheapest edits are
// tried first, many in one build, on a few small cases. Those that pass them are ranked, and the
// best that is more than luck is then built and judged for real.
#pragma once

#include "causes/sample.h"

namespace gabarito {

// A cause for each edit. With no repair, what forcing shows, and a remark on what was tried.
Task<Causes> find_repair(const Evidence& evidence, const Sample& sample, const Budget& budget);

}  // namespace gabarito
