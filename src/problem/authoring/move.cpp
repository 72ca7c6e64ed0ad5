#include "problem/authoring/move.h"

#include <algorithm>

#include "gabarito/error.h"
#include "problem/authoring/phrases.h"

namespace gabarito {

void Attempt::make(Move move) {
  if (move.from < 0 || move.from >= move.to || move.to > std::ssize(plan))
    throw PlanError(say::kNoSuchMove());
  if (move.value != 0) {
    std::fill(plan.begin() + move.from, plan.begin() + move.to, move.value);
  } else if (picked) {
    std::swap(plan[*picked], plan[move.from]);
    picked.reset();
  } else {
    picked = move.from;
  }
}

}  // namespace gabarito
