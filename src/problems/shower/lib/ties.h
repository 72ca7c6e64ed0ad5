#pragma once

#include <cstddef>
#include <optional>

#include "problems/shower/lib/deadline.h"
#include "problems/shower/lib/walks.h"

namespace gabarito::shower {

// Of the queues worth `optimum`, the one with the highest students, read from the back. Plain
// sweeps get about this `effort` first. Returns nothing if told to stop.
std::optional<Queue> first_by_the_rule(const Pairs& pairs, const Walks& walks, int optimum,
                                       std::size_t bytes, std::size_t effort, const Stop& stop);

}  // namespace gabarito::shower
