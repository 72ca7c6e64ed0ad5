#include <gabarito/dice.h>
#include <gabarito/osu.h>
#include <gabarito/shower.h>

#include <iostream>

int main() {
  const gabarito::osu::Game game{.songs = 1, .sequences = 6, .taps = {5, 3, 2, 0, 1, 3}};
  std::cout << gabarito::osu::solve(game) << '\n';  // 18

  const gabarito::shower::Joy joy{{0, 1, 9}, {1, 0, 2}, {0, 3, 0}};
  std::cout << gabarito::shower::plan(joy).value << '\n';  // 14

  try {
    gabarito::TextSource text("1\n1 2 3 3 5 6\n");
    gabarito::dice::solve(text);
  } catch (const gabarito::InputError& error) {
    std::cout << error.position().line << ':' << error.position().column << '\n';  // 2:7
  }
}
