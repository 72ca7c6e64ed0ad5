#include <algorithm>

#include "problems/dice/limits.h"
#include "problems/dice/phrases.h"
#include "problems/dice/problem.h"

namespace gabarito::dice {
namespace {

// The rules as someone might have read them. The defaults are the reading in input order.
struct Reading {
  std::array<int, kFaces> opposite = kOpposite;
  std::vector<int> first_faces{0, 1, 2, 3, 4, 5};  // that may touch the table

  std::int64_t operator()(const Grid& dice) const {
    std::int64_t best = 0;
    for (const int first_face : first_faces) {
      std::int64_t sum = 0;
      int bottom = dice[0][first_face];
      for (const Row& die : dice) {
        const int top = die[opposite[std::ranges::find(die, bottom) - die.begin()]];
        int side = kFaces;
        while (side == bottom || side == top) --side;
        sum += side;
        bottom = top;
      }
      best = std::max(best, sum);
    }
    return best;
  }
};

// Three mistakes come to this, so no output can tell them apart: a maximum over all faces; 7 - v
// as the opposite, since the tower on 3 and 4 then never hides a 6; and any order.
std::int64_t always_six(const Grid& dice) { return kFaces * std::ssize(dice); }

}  // namespace

std::vector<Mistake> in_order_mistakes() {
  return {
      {"mirrored-faces", say::dice::kMirroredFaces(), Reading{.opposite = {5, 4, 3, 2, 1, 0}}},
      {"first-die-fixed", say::dice::kFirstDieFixed(), Reading{.first_faces = {0}}},
      {"first-die-fixed", say::dice::kFirstDieFixed(), Reading{.first_faces = {5}}},
      {"hidden-faces", say::dice::kHiddenFaces(), always_six},
      {"seven-minus-value", say::dice::kSevenMinus(), always_six, {" 7 - "}},
      {"any-order",
       say::dice::kReordered(),
       always_six,
       {" next_permutation ( ", " permutations ( "}},
  };
}

std::vector<Mistake> any_order_mistakes() {
  return {{"input-order", say::dice::kNotReordered(), Reading{}}};
}

}  // namespace gabarito::dice
