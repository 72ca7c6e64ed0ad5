#include <algorithm>
#include <numeric>

#include "problem/authoring/misreadings.h"
#include "problems/dice/limits.h"
#include "problems/dice/mistake_phrases.h"
#include "problems/dice/problem.h"

namespace gabarito::dice {
namespace {

using Opposites = std::array<int, kFaces>;
constexpr Opposites kMirrored{5, 4, 3, 2, 1, 0};

enum class Start { kFace, kValue, kFirstBestFace, kFirstBestValue };
enum class Link { kTouching, kSevenMinus, kSameValue, kSameFace, kNone };
enum class Side { kBest, kAnyFace, kTopShown, kBottomShown, kNeverFour, kWorst, kAllFour };
enum class Keep { kGreatest, kLeast, kSum };

struct Rules {
  Opposites opposite = kOpposite;
  Start start = Start::kFace;
  Row tried{0, 1, 2, 3, 4, 5};  // the faces or values under the first die, counted from 0
  Link link = Link::kTouching;
  Side side = Side::kBest;
  bool counts_first = true;
  bool counts_last = true;
  Keep keep = Keep::kGreatest;

  bool operator==(const Rules&) const = default;

  static int face_of(const Row& die, int value) {
    return int(std::ranges::find(die, value) - die.begin());
  }

  int top_of(const Row& die, int bottom) const {
    return link == Link::kSevenMinus ? 7 - bottom : die[opposite[face_of(die, bottom)]];
  }

  int shown(const Row& die, int bottom) const {
    const int top = top_of(die, bottom);
    if (side == Side::kAnyFace) return 6;
    if (side == Side::kNeverFour) return bottom == 6 || top == 6 ? 5 : 6;
    if (side == Side::kAllFour) return 21 - bottom - top;
    const auto hidden = [&](int value) {
      return (value == bottom && side != Side::kBottomShown) ||
             (value == top && side != Side::kTopShown);
    };
    int value = side == Side::kWorst ? 1 : 6;
    while (hidden(value)) value += side == Side::kWorst ? 1 : -1;
    return value;
  }

  int best_bottom(const Row& die, const Row& values) const {
    return std::ranges::max(values, {}, [&](int value) { return shown(die, value); });
  }

  Row on_table(const Row& die) const {
    Row values;
    const bool by_face = start == Start::kFace || start == Start::kFirstBestFace;
    for (const int i : tried) values.push_back(by_face ? die[i] : i + 1);
    return start == Start::kFace || start == Start::kValue ? values : Row{best_bottom(die, values)};
  }

  std::int64_t tower(const Grid& dice, int bottom) const {
    const int first_face = face_of(dice[0], bottom);
    std::int64_t sum = 0;
    for (std::size_t i = 0; i < dice.size(); ++i) {
      if (link == Link::kSameFace) bottom = dice[i][first_face];
      if (link == Link::kNone) bottom = best_bottom(dice[i], dice[i]);
      if ((counts_first || i > 0) && (counts_last || i + 1 < dice.size()))
        sum += shown(dice[i], bottom);
      if (link != Link::kSameValue) bottom = top_of(dice[i], bottom);
    }
    return sum;
  }

  std::int64_t operator()(const Grid& dice) const {
    std::vector<std::int64_t> sums;
    for (const int bottom : on_table(dice[0])) sums.push_back(tower(dice, bottom));
    if (keep == Keep::kSum) return std::reduce(sums.begin(), sums.end());
    return keep == Keep::kLeast ? std::ranges::min(sums) : std::ranges::max(sums);
  }
};

// The 15 ways to pair the faces.
std::vector<Opposites> pairings() {
  std::vector<Opposites> all;
  Opposites opposite{0, 1, 2, 3, 4, 5};
  while (std::ranges::next_permutation(opposite).found) {
    const auto paired = [&](int i) { return opposite[i] != i && opposite[opposite[i]] == i; };
    if (std::ranges::all_of(opposite, paired)) all.push_back(opposite);
  }
  return all;
}

std::string letters(const Opposites& opposite) {
  std::vector<std::string> pairs;
  for (int i = 0; i < kFaces; ++i) {
    if (i < opposite[i]) pairs.push_back(formatted("{:c}–{:c}", 'A' + i, 'A' + opposite[i]));
  }
  return joined(pairs, ", ");
}

auto trying(Start start, const Row& tried) {
  return [=](Rules& r) {
    r.start = start;
    r.tried = tried;
  };
}

}  // namespace

std::vector<Mistake> in_order_mistakes() {
  using namespace say::dice;
  std::vector<Misreading<Rules>> all{
      {"mirrored-faces", kMirroredFaces(), [](Rules& r) { r.opposite = kMirrored; }},
      {"first-die-fixed", kFirstDieFixed(), trying(Start::kFace, {0})},
      {"first-die-fixed", kFirstDieFixed(), trying(Start::kFace, {5})},
      // These four print 6 N on every input. With 7 - v, the tower on 3 and 4 never hides a 6.
      {"hidden-faces", kHiddenFaces(), [](Rules& r) { r.side = Side::kAnyFace; }},
      {"seven-minus-value", kSevenMinus(), [](Rules& r) { r.link = Link::kSevenMinus; }, {" 7 - "}},
      {"any-order",
       kReordered(),
       [](Rules& r) { r.link = Link::kNone; },
       {" next_permutation ( ", " permutations ( "}},
      {"faces-unmatched", kUnmatched(), [](Rules& r) { r.link = Link::kNone; }},

      {"same-bottom", kSameBottom(), [](Rules& r) { r.link = Link::kSameValue; }},
      {"same-letter", kSameLetter(), [](Rules& r) { r.link = Link::kSameFace; }},
      {"one-end-shown", kOneEndShown(), [](Rules& r) { r.side = Side::kTopShown; }},
      {"one-end-shown", kOneEndShown(), [](Rules& r) { r.side = Side::kBottomShown; }},
      {"never-four", kNeverFour(), [](Rules& r) { r.side = Side::kNeverFour; }},
      {"worst-side", kWorstSide(), [](Rules& r) { r.side = Side::kWorst; }},
      {"all-sides", kAllSides(), [](Rules& r) { r.side = Side::kAllFour; }},
      {"first-die-left-out", kFirstLeftOut(), [](Rules& r) { r.counts_first = false; }},
      {"last-die-left-out", kLastLeftOut(), [](Rules& r) { r.counts_last = false; }},
      {"worst-tower", kWorstTower(), [](Rules& r) { r.keep = Keep::kLeast; }},
      {"towers-added", kTowersAdded(), [](Rules& r) { r.keep = Keep::kSum; }},
  };
  for (const Start start : {Start::kFirstBestFace, Start::kFirstBestValue})
    all.push_back({"greedy-start", kGreedyStart(), trying(start, Rules{}.tried)});
  for (const int value : {1, 6})
    all.push_back({"one-start", kOneStart(value), trying(Start::kValue, {value - 1})});
  for (const Row& tried : Grid{{0, 1, 2, 3, 4}, {1, 2, 3, 4, 5}, {0, 1, 2}, {3, 4, 5}}) {
    for (const Start start : {Start::kFace, Start::kValue})
      all.push_back({"some-starts", kSomeStarts(tried.size()), trying(start, tried)});
  }
  all.push_back({"some-starts", kSomeStarts(2), trying(Start::kFace, {0, 5})});
  for (const Opposites& opposite : pairings()) {
    if (opposite == kOpposite || opposite == kMirrored) continue;
    all.push_back({"wrong-opposites", kWrongOpposites(letters(opposite)),
                   [=](Rules& r) { r.opposite = opposite; }});
  }
  return catalogue(all);
}

// In any order the pairing of the faces does not change the answer, so it is no mistake of its own.
std::vector<Mistake> any_order_mistakes() {
  std::vector<Mistake> all;
  for (const Opposites& opposite : pairings())
    all.push_back({"input-order", say::dice::kNotReordered(), Rules{.opposite = opposite}});
  return all;
}

}  // namespace gabarito::dice
