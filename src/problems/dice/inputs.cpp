#include <algorithm>

#include "problem/authoring/phrases.h"
#include "problem/authoring/reductions.h"
#include "problems/dice/lib/read.h"
#include "problems/dice/phrases.h"
#include "problems/dice/problem.h"

namespace gabarito::dice {
namespace {

int across(const Row& die, int value) {
  return die[kOpposite[std::ranges::find(die, value) - die.begin()]];
}

// Shuffles until the die suits.
template <class Suits>
Row roll(Random& random, Suits suits) {
  Row die{1, 2, 3, 4, 5, 6};
  do {
    random.shuffle(die);
  } while (!suits(die));
  return die;
}

bool any(const Row& /*die*/) { return true; }
bool five_six(const Row& die) { return across(die, 5) == 6; }
bool standard(const Row& die) { return across(die, 1) == 6 && across(die, 2) == 5; }

template <bool (*suits)(const Row&)>
void each(Size size, Random& random, const Emit& emit) {
  for (int i = 0; i < size.rows; ++i) emit(roll(random, suits));
}

// The dice between the 5-6 ones change which towers stand on those values.
void forced(Size size, Random& random, const Emit& emit) {
  const auto moves_both = [](const Row& die) { return across(die, 5) <= 4; };
  for (int i = 0; i < size.rows; ++i) {
    emit(i % 2 == 0 ? roll(random, five_six) : roll(random, moves_both));
  }
}

void few_kinds(Size size, Random& random, const Emit& emit) {
  const Grid kinds{roll(random, any), roll(random, any), roll(random, any)};
  const int last = random.between(0, 2);
  for (int i = 0; i < size.rows; ++i) emit(kinds[random.between(0, last)]);
}

bool wins_alone(const Grid& rows, int bottom) {
  Dice dice(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i)
    std::copy_n(rows[i].begin(), kFaces, dice[i].begin());
  const std::int64_t sum = play(dice, Order::kAsGiven, {bottom});
  for (int other = 1; other <= kFaces; ++other) {
    if (other != bottom && play(dice, Order::kAsGiven, {other}) >= sum) return false;
  }
  return true;
}

// The first dice are rolled again until the seed's tower leads, if so few dice allow that. On the
// others it loses nothing more than it must.
void one_winner(Size size, Random& random, const Emit& emit) {
  int top = static_cast<int>(random.seed() % kFaces) + 1;
  Grid start(std::min(size.rows, 6));
  for (int tries = 0; tries == 0 || (tries < 1000 && !wins_alone(start, top)); ++tries) {
    for (Row& die : start) die = roll(random, any);
  }
  for (int i = 0; i < size.rows; ++i) {
    const auto suits = [&](const Row& die) { return across(die, top) != 6; };
    const Row die = i < std::ssize(start) ? start[i] : roll(random, suits);
    top = across(die, top);
    emit(die);
  }
}

// Brings a die nearer to 1 2 3 4 5 6: all at once, or by swapping two faces or two whole axes.
bool sort_faces(Grid& grid, std::size_t index) {
  constexpr std::size_t kChanges = 2 * kFaces * kFaces;
  if (index / kChanges >= grid.size()) return false;
  Row die = grid[index / kChanges];
  const std::size_t i = index / 2 / kFaces % kFaces;
  const std::size_t j = index / 2 % kFaces;
  if (index % kChanges == 0) std::ranges::sort(die);
  std::swap(die[i], die[j]);
  if (index % 2 == 1) std::swap(die[kOpposite[i]], die[kOpposite[j]]);
  grid[index / kChanges] = std::min(grid[index / kChanges], die);
  return true;
}

}  // namespace

Inputs inputs() {
  const auto dice = [](int count, int seeds) { return Batch{{count, kFaces}, seeds}; };
  return {
      .size =
          [](std::int64_t n, std::optional<std::int64_t> m) {
            if (m && m != kFaces) throw Error(say::kOneSize());
            kCount.check(n, {});
            return Size{int(n), kFaces};
          },
      .usual_size = {10, kFaces},
      .header = [](Size size) { return Row{size.rows}; },
      .describe = [](Size size) { return verbatim(formatted("N = {}", size.rows)); },
      .families = {{"random", say::dice::kAimRandom, each<any>},
                   {"five-six", say::dice::kAimFiveSix, each<five_six>},
                   {"forced", say::dice::kAimForced, forced},
                   {"few-kinds", say::dice::kAimFewKinds, few_kinds},
                   {"standard", say::dice::kAimStandard, each<standard>},
                   {"one-winner", say::dice::kAimOneWinner, one_winner}},
      .suite = {dice(1, 3), dice(2, 3), dice(3, 2), dice(4, 2), dice(5, 6), dice(6, 6), dice(8, 3),
                dice(13, 3), dice(30, 3), dice(100, 1), dice(kContestDice - 1, 1),
                dice(kContestDice, 2)},
      .reductions = {drop_rows, sort_faces},
  };
}

}  // namespace gabarito::dice
