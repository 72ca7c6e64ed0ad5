#pragma once

#include <cstddef>
#include <optional>

#include "problems/shower/lib/deadline.h"
#include "problems/shower/lib/walks.h"

namespace gabarito::shower {

// Which partial queues stay when there are too many.
enum class Prefer {
  kPromise,          // those with the highest bound
  kHighestAtTheBack  // those first by the rule for ties
};

struct Swept {
  std::optional<Queue> best;  // of those worth at least the goal
  std::int64_t dropped = 0;   // the highest bound, scaled, of any dropped for lack of room
  std::size_t effort = 0;     // in the steps of Walks::effort
};

// Held-Karp from the back of the queue, one place at a time. It keeps only the partial queues
// whose bound reaches `goal`, and at most `width` of them for each place. A narrow sweep is thus a
// beam search, and one that drops nothing is a proof. Returns nothing if told to stop.
std::optional<Swept> sweep(const Pairs& pairs, const Walks& walks, int goal, std::size_t width,
                           Prefer prefer, const Stop& stop);

// The widest sweep that fits in `bytes`.
std::size_t widest_sweep(int students, std::size_t bytes);

}  // namespace gabarito::shower
