#pragma once

#include <cstddef>
#include <cstdint>

#include "problems/shower/lib/pairs.h"

namespace gabarito::shower {

// Simulated annealing: tries `steps` random changes to a queue, taking each gain and ever fewer of
// the losses. Returns the best queue met. It proves nothing, but a good queue makes a proof short.
Queue anneal(const Pairs& pairs, const Queue& start, std::size_t steps, std::uint64_t seed);

}  // namespace gabarito::shower
