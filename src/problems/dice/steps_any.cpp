// The editorial's proof, carried out: draw a line for each die, then mend the drawing.
#include <algorithm>
#include <map>
#include <set>

#include "problems/dice/limits.h"
#include "problems/dice/phrases.h"
#include "problems/dice/problem.h"

namespace gabarito::dice {
namespace {

using Pair = std::pair<int, int>;  // the lower value first

// A die's two pairs of opposite faces without its 6.
struct Line {
  Pair chosen;
  Pair other;

  void turn() { std::swap(chosen, other); }
};
using Drawing = std::vector<Line>;

Line line_of(const Die& die) {
  std::vector<Pair> pairs;
  for (const int face : {0, 1, 2}) {
    const Pair pair = std::minmax(die[face], die[kOpposite[face]]);
    if (pair.second != kFaces) pairs.push_back(pair);
  }
  return {pairs[0], pairs[1]};
}

std::set<int> odd_dots(const Drawing& drawing) {
  std::set<int> odd;
  for (const Line& line : drawing) {
    for (const int dot : {line.chosen.first, line.chosen.second}) {
      if (odd.erase(dot) == 0) odd.insert(dot);
    }
  }
  return odd;
}

// Two dots that are cut off from the rest of the lines. With five dots, a drawing in pieces has
// one.
std::optional<Pair> lone_pair(const Drawing& drawing) {
  std::set<Pair> pairs;
  for (const Line& line : drawing) pairs.insert(line.chosen);
  for (const Pair& pair : pairs) {
    const auto meets = [&](const Pair& other) {
      return std::set{pair.first, pair.second, other.first, other.second}.size() == 3;
    };
    if (pairs.size() > 1 && std::ranges::none_of(pairs, meets)) return pair;
  }
  return std::nullopt;
}

std::string name_of(const Pair& pair) { return formatted("{}–{}", pair.first, pair.second); }

Text tell_odd_dots(const Drawing& drawing) {
  const std::set<int> odd = odd_dots(drawing);
  return odd.empty() ? say::dice::kNoOddDots() : say::dice::kOddDots(joined(odd, ", "));
}

Text mend_odd_dots(Drawing& drawing) {
  const std::size_t odd = odd_dots(drawing).size();
  if (odd <= 2) return say::dice::kFewOdd(odd);
  drawing[0].turn();
  return say::dice::kFourOdd(name_of(drawing[0].other), name_of(drawing[0].chosen),
                             tell_odd_dots(drawing));
}

Text mend_pieces(Drawing& drawing) {
  const auto lone = lone_pair(drawing);
  if (!lone) return say::dice::kOnePiece();
  for (Line& line : drawing) {
    if (line.chosen == *lone) line.turn();
  }
  return say::dice::kTwoPieces(name_of(*lone), tell_odd_dots(drawing));
}

// The dots of one stroke, by Hierholzer's algorithm: walk until stuck, then back up.
std::vector<int> trace(const Drawing& drawing) {
  std::array<std::multiset<int>, kFaces> untraced;
  for (const Line& line : drawing) {
    untraced[line.chosen.first].insert(line.chosen.second);
    untraced[line.chosen.second].insert(line.chosen.first);
  }
  const std::set<int> odd = odd_dots(drawing);
  std::vector<int> stroke;
  for (std::vector walk{odd.empty() ? drawing[0].chosen.first : *odd.begin()}; !walk.empty();) {
    const int dot = walk.back();
    if (untraced[dot].empty()) {
      stroke.push_back(dot);
      walk.pop_back();
    } else {
      walk.push_back(untraced[dot].extract(untraced[dot].begin()).value());
      untraced[walk.back()].extract(dot);
    }
  }
  return stroke;
}

Text conclude(std::vector<int> stroke, std::int64_t sum) {
  constexpr std::size_t kMostDots = 16;
  const std::size_t dice = stroke.size() - 1;
  const char* const rest = stroke.size() > kMostDots ? " → …" : "";
  stroke.resize(std::min(stroke.size(), kMostDots));
  return say::dice::kStepTrail(joined(stroke, " → ") + rest, dice, sum);
}

Picture draw(const Drawing& drawing, const View& view) {
  constexpr std::array<Point, kFaces> kDots{
      {{}, {150, 24}, {276, 116}, {228, 262}, {72, 262}, {24, 116}}};
  Picture picture(say::dice::kDotsCaption(), view);
  picture.panel(300, 286);
  std::map<Pair, int> counts;
  for (const Line& line : drawing) ++counts[line.chosen];
  for (const auto& [pair, count] : counts)
    picture.line(kDots[pair.first], kDots[pair.second], "mark");
  for (const auto& [pair, count] : counts) {
    const Point from = kDots[pair.first];
    const Point to = kDots[pair.second];
    const Point middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
    picture.box(middle, 38, 20, 10, "tint");
    picture.text(middle, formatted("×{}", count), "digits");
  }
  const std::set<int> odd = odd_dots(drawing);
  for (int dot = 1; dot < kFaces; ++dot) {
    picture.circle(kDots[dot], 20, odd.contains(dot) ? "heat edge" : "solid");
    picture.number(kDots[dot], dot, "label");
  }
  return picture;
}

}  // namespace

// Each die, the two mends, and the conclusion.
int count_any_order_steps(const Dice& dice) { return int(dice.size()) + 3; }

Step any_order_step(const Dice& dice, int index, const View& view) {
  const auto count = static_cast<int>(dice.size());
  Drawing drawing;
  for (int die = 0; die <= index && die < count; ++die) drawing.push_back(line_of(dice[die]));
  const auto [chosen, other] = drawing.back();
  Text words =
      say::dice::kStepLine(index + 1, name_of(chosen), name_of(other), tell_odd_dots(drawing));
  if (index >= count) words = mend_odd_dots(drawing);
  if (index >= count + 1) words = mend_pieces(drawing);

  const bool stacks = odd_dots(drawing).size() <= 2 && !lone_pair(drawing);
  const std::int64_t best = stacks ? kFaces * std::ssize(drawing) : 0;
  if (index == count + 2) words = conclude(trace(drawing), best);
  return {words, draw(drawing, view), best};
}

}  // namespace gabarito::dice
