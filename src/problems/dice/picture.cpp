#include <algorithm>

#include "problem/phrases.h"
#include "problems/dice/phrases.h"
#include "problems/dice/problem.h"

namespace gabarito::dice {
namespace {

constexpr int kMostDice = 8;
constexpr int kSide = 60;
constexpr int kAxis = 170;

void draw_pips(Picture& picture, Point centre, int value) {
  const auto pair = [&](int x, int y) {
    picture.circle({centre.x + x, centre.y + y}, 5, "ink");
    picture.circle({centre.x - x, centre.y - y}, 5, "ink");
  };
  if (value % 2 == 1) picture.circle(centre, 5, "ink");
  if (value >= 2) pair(14, -15);
  if (value >= 4) pair(14, 15);
  if (value == 6) pair(14, 0);
}

void draw_contact(Picture& picture, int y, int value) {
  picture.line({kAxis - 50, y}, {kAxis - kSide / 2, y}, "ghost");
  picture.circle({kAxis - 63, y}, 13, "tint");
  picture.text({kAxis - 63, y}, std::to_string(value), "label");
}

}  // namespace

Picture draw(const Dice& dice, Order order, const Plan& plan, Language language) {
  const int shown = std::min(kMostDice, static_cast<int>(dice.size()));
  const int table = 24 + shown * kSide;
  Picture picture(320, table + 20,
                  shown == std::ssize(dice)
                      ? say::dice::kCaption()
                      : say::dice::kPartOnly(say::dice::kCaption, shown, dice.size()));
  picture.line({kAxis - 45, table + 2}, {kAxis + 110, table + 2}, "mark");
  draw_contact(picture, table, plan[0]);

  int level = 0;
  int total = 0;
  play(dice, order, plan, [&](const Storey& storey) {
    if (level == shown) return;
    const int y = table - level++ * kSide - kSide / 2;
    total += storey.shown;
    picture.box({kAxis, y}, kSide, kSide, 10, "solid");
    draw_pips(picture, {kAxis, y}, storey.shown);
    draw_contact(picture, y - kSide / 2, storey.top);
    picture.text({50, y}, formatted("{} {}", say::dice::kDieHeading.in(language), storey.die),
                 "small");
    picture.text({kAxis + 55, y}, formatted("+{}", storey.shown), "strong");
    picture.text({kAxis + 110, y}, formatted("{} {}", say::kTotal.in(language), total), "small");
  });
  return picture;
}

}  // namespace gabarito::dice
