#pragma once

#include <cstdint>
#include <functional>

#include "gabarito/dice.h"

namespace gabarito::dice {

enum class Order { kAsGiven, kAny };

// One die as it stands in the tower.
struct Storey {
  int die;  // from 1
  int bottom;
  int top;
  int shown;
};

// Builds a plan's tower from the bottom up by the rules, sharing nothing with the solvers.
// Returns the sum of its side.
std::int64_t play(const Dice& dice, Order order, const Plan& plan,
                  const std::function<void(const Storey&)>& visit = {});

}  // namespace gabarito::dice
