#include "problems/dice/lib/rules.h"

#include <algorithm>

#include "library/input/plan_checks.h"
#include "problems/dice/lib/read.h"

namespace gabarito {

std::int64_t dice::play(const Dice& dice, Order order, const Plan& plan,
                        const std::function<void(const Storey&)>& visit) {
  if (order == Order::kAny) {
    check_length(plan, dice.size() + 1, say::dice::kAnyOrderPlanShape);
    check_each_once(plan, 1, {say::dice::kDie, 1, std::ssize(dice)});
  } else {
    check_length(plan, 1, say::dice::kPlanShape);
  }
  check_entry(plan, 0, kFace);

  std::int64_t sum = 0;
  int below = plan[0];
  for (int level = 1; level <= std::ssize(dice); ++level) {
    Storey storey{.die = order == Order::kAny ? plan[level] : level, .bottom = below};
    const Die& die = dice[storey.die - 1];
    storey.top = die[kOpposite[std::ranges::find(die, below) - die.begin()]];
    for (const int face : die) {
      if (face != storey.bottom && face != storey.top) storey.shown = std::max(storey.shown, face);
    }
    if (visit) visit(storey);
    sum += storey.shown;
    below = storey.top;
  }
  return sum;
}

std::int64_t dice::score(const Dice& dice, const Plan& plan) {
  check(dice);
  return play(dice, Order::kAsGiven, plan);
}

std::int64_t dice_any::score(const dice::Dice& dice, const Plan& plan) {
  dice::check(dice);
  return dice::play(dice, dice::Order::kAny, plan);
}

}  // namespace gabarito
