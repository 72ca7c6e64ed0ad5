#pragma once

#include <vector>

#include "problems/shower/lib/pairs.h"

namespace gabarito::shower {

// The groups that a walk saves at least `stake` by never leaving, the highest stakes first.
// One group may lie within another.
std::vector<Students> closed_cliques(const Pairs& pairs, int stake);

}  // namespace gabarito::shower
