#pragma once

#include "problems/shower/lib/deadline.h"
#include "problems/shower/lib/walks.h"

namespace gabarito::shower {

// Lowers the bound by subgradient steps: students whom the best walk overuses get dearer, and
// those it leaves out get cheaper. `known` is the value of some real queue. Floating point only
// chooses the prices; any prices give a true bound.
void tune_prices(Walks& walks, int known, const Deadline& deadline);

}  // namespace gabarito::shower
