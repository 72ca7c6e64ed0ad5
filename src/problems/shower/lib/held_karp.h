#pragma once

#include "problems/shower/lib/pairs.h"

namespace gabarito::shower {

// The plain recurrence. Let best[before, last] be the most joy of a queue that has the set
// `before` in some order and then `last`. With k students in `before`,
//
//   best[before, last] = max over p in before of  best[before - p, p] + chats(k) * worth(p, last)
//
// It takes O(2^n n^2) time and 2^(n+1) n bytes, whatever the matrix.
// Of equal queues it returns the one with the highest students, read from the back.
Queue held_karp(const Pairs& pairs);

}  // namespace gabarito::shower
