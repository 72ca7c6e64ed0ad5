// The editorial's six towers, built side by side, a die at a time.
#include <algorithm>

#include "problem/authoring/phrases.h"
#include "problems/dice/limits.h"
#include "problems/dice/phrases.h"
#include "problems/dice/problem.h"

namespace gabarito::dice {
namespace {

using Tower = std::vector<Storey>;
using Towers = std::array<Tower, kFaces>;  // by the value on the table, less 1

Towers build_towers(const Dice& dice, int height) {
  Towers towers;
  for (int tower = 0; tower < kFaces; ++tower) {
    play(dice, Order::kAsGiven, {tower + 1}, [&](const Storey& storey) {
      if (storey.die <= height) towers[tower].push_back(storey);
    });
  }
  return towers;
}

std::int64_t side_of(std::span<const Storey> storeys) {
  std::int64_t sum = 0;
  for (const Storey& storey : storeys) sum += storey.shown;
  return sum;
}

// Tall towers have their lower dice folded into one row, so each column still adds up.
Picture draw_towers(const Towers& towers, int all_dice, std::int64_t best, const View& view) {
  constexpr int kMostRows = 6;
  const auto height = static_cast<int>(towers[0].size());
  const int rows = std::min(kMostRows, all_dice);
  const int folded = height > kMostRows ? height - kMostRows + 1 : 0;
  const auto y_of = [&](int die) { return 58 + 46 * (std::max(rows, height) - die); };
  const int table_y = 54 + 46 * rows;

  Picture picture(folded > 0 ? say::dice::kFoldedCaption(say::dice::kStepCaption, folded)
                             : say::dice::kStepCaption(),
                  view);
  picture.panel(340, table_y + 16);
  picture.text({36, 16}, say::kTotal(), "small");
  picture.text({36, table_y}, say::dice::kOnTable(), "small");
  if (folded > 0) picture.text({36, y_of(folded)}, formatted("1–{}", folded), "small");
  for (int die = folded + 1; die <= height; ++die)
    picture.text({36, y_of(die)}, say::kNumbered(say::dice::kDieHeading, die), "small");

  for (int on_table = 1; on_table <= kFaces; ++on_table) {
    const std::span<const Storey> tower = towers[on_table - 1];
    const int x = 52 + on_table * 44;
    picture.circle({x, table_y}, 14, "solid");
    picture.number({x, table_y}, on_table, "label");
    if (folded > 0)
      picture.text({x, y_of(folded)}, formatted("+{}", side_of(tower.first(folded))), "digits");
    for (const Storey& storey : tower.subspan(folded)) {
      const int y = y_of(storey.die);
      picture.box({x, y}, 40, 42, 6, storey.die == height ? "tint" : "solid thin");
      picture.text({x, y - 10}, formatted("{}→{}", storey.bottom, storey.top), "small");
      picture.text({x, y + 9}, formatted("+{}", storey.shown), "strong");
    }
    if (height > 0 && side_of(tower) == best) picture.box({x, 16}, 42, 28, 6, "mark");
    picture.number({x, 16}, side_of(tower), "label");
  }
  return picture;
}

// The six towers have six different tops, so exactly two of them hide the new die's 6.
Text tell_die(const Die& die, const Towers& towers, std::int64_t best) {
  std::vector<std::string> pairs;
  for (const int face : {0, 1, 2})
    pairs.push_back(formatted("{}–{}", int{die[face]}, int{die[kOpposite[face]]}));
  std::vector<int> hiding;
  for (int tower = 0; tower < kFaces; ++tower) {
    if (towers[tower].back().shown != kFaces) hiding.push_back(tower);
  }
  const Storey& storey = towers[hiding[0]].back();
  return say::dice::kStepDie(storey.die, joined(pairs, ", "), hiding[0] + 1, hiding[1] + 1,
                             storey.shown, best);
}

}  // namespace

// The bare table, each die, and the choice of a tower.
int count_in_order_steps(const Dice& dice) { return int(dice.size()) + 2; }

Step in_order_step(const Dice& dice, int index, const View& view) {
  const Towers towers = build_towers(dice, index);
  const Tower& winner = *std::ranges::max_element(towers, {}, side_of);
  const std::int64_t best = side_of(winner);
  const Picture picture = draw_towers(towers, int(dice.size()), best, view);
  if (index == 0) return {say::dice::kStepStart(), picture, best};
  if (index <= std::ssize(dice)) return {tell_die(dice[index - 1], towers, best), picture, best};
  return {say::dice::kStepEnd(winner[0].bottom, best), picture, best};
}

}  // namespace gabarito::dice
