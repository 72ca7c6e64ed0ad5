// The editorial's six towers, built side by side, a die at a time.
#include <algorithm>

#include "problem/authoring/phrases.h"
#include "problems/dice/limits.h"
#include "problems/dice/phrases.h"
#include "problems/dice/problem.h"

namespace gabarito::dice {

// The bare table, each die, and the choice of a tower.
int count_in_order_steps(const Dice& dice) { return int(dice.size()) + 2; }

Step in_order_step(const Dice& dice, int index, const View& view) {
  constexpr int kMostRows = 5;
  const int placed = std::min(index, int(dice.size()));
  const int first = std::max(placed - kMostRows, 0);
  const int rows = std::min(kMostRows, int(dice.size()));
  const auto at = [](int row, int tower) { return Point{86 + tower * 44, 64 + row * 46}; };
  const int sums_y = at(rows, 0).y - 6;

  Picture picture(say::dice::kStepCaption(), view);
  picture.panel(330, sums_y + 18);
  picture.text({30, 20}, say::dice::kOnTable(), "small");
  picture.text({30, sums_y}, say::kTotal(), "small");
  for (int die = first; die < placed; ++die)
    picture.text({30, at(die - first, 0).y}, say::kNumbered(say::dice::kDieHeading, die + 1),
                 "small");

  std::array<std::int64_t, kFaces> sums{};
  for (int tower = 0; tower < kFaces; ++tower) {
    picture.circle({at(0, tower).x, 20}, 14, "solid");
    picture.number({at(0, tower).x, 20}, tower + 1, "label");
    play(dice, Order::kAsGiven, {tower + 1}, [&](const Storey& storey) {
      if (storey.die > placed) return;
      sums[tower] += storey.shown;
      if (storey.die <= first) return;
      const Point cell = at(storey.die - 1 - first, tower);
      picture.box(cell, 40, 42, 6, storey.die == index ? "tint" : "ghost");
      picture.text({cell.x, cell.y - 10}, formatted("{}→{}", storey.bottom, storey.top), "small");
      picture.text({cell.x, cell.y + 9}, formatted("+{}", storey.shown), "strong");
    });
    picture.number({at(0, tower).x, sums_y}, sums[tower], "label");
  }

  const auto winner = int(std::ranges::max_element(sums) - sums.begin());
  const std::int64_t best = sums[winner];
  if (index == 0) return {say::dice::kStepStart(), picture, best};
  if (index == placed)
    return {say::dice::kStepDie(index, joined(dice[index - 1], " ")), picture, best};
  picture.box({at(0, winner).x, sums_y}, 44, 28, 6, "mark");
  return {say::dice::kStepEnd(winner + 1, best), picture, best};
}

}  // namespace gabarito::dice
