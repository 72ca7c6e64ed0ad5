
#include "problem/authoring/phrases.h"
#include "problems/dice/limits.h"
#include "problems/dice/phrases.h"
#include "problems/dice/problem.h"

namespace gabarito::dice {
namespace {

constexpr int kMostDice = 10;
constexpr int kSide = 42;
constexpr int kAxis = 150;

// Where faces A to F lie when a die is unfolded.
constexpr std::array<Point, kFaces> kNet{{{1, 0}, {0, 1}, {1, 1}, {2, 1}, {3, 1}, {1, 2}}};

Point on_net(int face, int side) {
  return {1 + side / 2 + kNet[face].x * side, 1 + side / 2 + kNet[face].y * side};
}

void draw_face(Picture& picture, Point centre, int value, bool chosen) {
  const auto pair = [&](int x, int y) {
    picture.circle({centre.x + x, centre.y + y}, 4, "ink");
    picture.circle({centre.x - x, centre.y - y}, 4, "ink");
  };
  picture.box(centre, kSide, kSide, 8, chosen ? "tint mark" : "solid");
  if (value % 2 == 1) picture.circle(centre, 4, "ink");
  if (value >= 2) pair(10, -11);
  if (value >= 4) pair(10, 11);
  if (value == 6) pair(10, 0);
}

void draw_contact(Picture& picture, int y, int value) {
  picture.line({kAxis - 36, y}, {kAxis - kSide / 2, y}, "ghost");
  picture.circle({kAxis - 48, y}, 12, "tint");
  picture.number({kAxis - 48, y}, value, "label");
}

// The storey says which die, and which of its faces to mark.
void draw_net(Picture& picture, const Dice& dice, const Storey& storey) {
  constexpr int kSmall = 22;
  picture.panel(4 * kSmall + 12, 3 * kSmall + 24);
  for (int face = 0; face < kFaces; ++face) {
    const int value = dice[storey.die - 1][face];
    const bool hidden = value == storey.bottom || value == storey.top;
    picture.box(on_net(face, kSmall), kSmall, kSmall, 3, hidden ? "tint" : "solid thin");
    picture.number(on_net(face, kSmall), value, value == storey.shown ? "strong" : "label");
  }
  picture.text({44, 3 * kSmall + 12}, say::kNumbered(say::dice::kDieHeading, storey.die), "small");
}

Picture draw_choice(int on_table, const View& view) {
  constexpr Point kCentre{23, 23};
  Picture picture(say::dice::kHowToTurn(), view);
  for (int value = 1; value <= kFaces; ++value) {
    picture.panel(46, 46);
    draw_face(picture, kCentre, value, value == on_table);
    picture.button(kCentre, 44, 44, Move::set(0, 1, value), say::dice::kValueOnTable(value),
                   value == on_table);
  }
  return picture;
}

}  // namespace

Picture draw_letters(const View& view) {
  constexpr std::array<std::string_view, kFaces> kStyles{"solid",     "tint edge", "heat edge",
                                                         "tint edge", "heat edge", "solid"};
  Picture picture(say::dice::kLettersCaption(), view);
  picture.panel(4 * kSide + 2, 3 * kSide + 2);
  for (int face = 0; face < kFaces; ++face) {
    picture.box(on_net(face, kSide), kSide, kSide, 4, kStyles[face]);
    picture.text(on_net(face, kSide), std::string(1, char('A' + face)), "label");
  }
  return picture;
}

Picture draw_dice(const Dice& dice, const View& view) {
  Picture picture(say::dice::kNetsCaption(), view);
  const Window shown = picture.window(say::dice::kDice, dice.size(), kMostDice);
  for (int die = shown.first; die < shown.end; ++die) draw_net(picture, dice, {.die = die + 1});
  return picture;
}

std::vector<Picture> draw_tower(const Dice& dice, Order order, const Plan& plan, const View& view) {
  const bool swappable = order == Order::kAny && view.playable;
  Picture tower(swappable ? say::dice::kHowToOrder(say::dice::kCaption) : say::dice::kCaption(),
                view);
  Picture nets(say::dice::kTowerNetsCaption(), view);
  const Window shown = tower.window(say::dice::kLevels, dice.size(), kMostDice);
  const int floor = 16 + shown.size() * kSide;
  tower.panel(300, floor + 16);
  if (shown.first == 0) tower.line({kAxis - 32, floor + 3}, {kAxis + 130, floor + 3}, "mark");

  int levels = 0;
  std::int64_t total = 0;
  play(dice, order, plan, [&](const Storey& storey) {
    const int level = levels++;
    total += storey.shown;
    if (!shown.has(level)) return;
    const int y = floor - (level - shown.first) * kSide - kSide / 2;
    const bool picked = view.picked == level + 1;
    draw_face(tower, {kAxis, y}, storey.shown, picked);
    if (level == shown.first) draw_contact(tower, y + kSide / 2, storey.bottom);
    draw_contact(tower, y - kSide / 2, storey.top);
    tower.text({42, y}, say::kNumbered(say::dice::kDieHeading, storey.die), "small");
    tower.text({kAxis + 44, y}, formatted("+{}", storey.shown), "strong");
    tower.text({kAxis + 104, y}, say::kNumbered(say::kTotal, total), "small");
    if (swappable)
      tower.button({kAxis, y}, 296, kSide, Move::pick(level + 1),
                   say::dice::kDieAt(storey.die, level + 1, storey.shown), picked);
    draw_net(nets, dice, storey);
  });
  if (view.playable) return {draw_choice(plan[0], view), tower, nets};
  return {tower, nets};
}

}  // namespace gabarito::dice
