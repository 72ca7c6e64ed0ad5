// Wrong: takes face 5 - i as the one opposite face i.
#include <algorithm>
#include <array>
#include <cstdio>

int main() {
  std::array<int, 6> tops{1, 2, 3, 4, 5, 6};
  std::array<int, 6> sums{};
  int left = 0;
  for (std::scanf("%d", &left); left > 0; --left) {
    std::array<int, 6> die{};
    for (int& face : die) std::scanf("%d", &face);
    for (int tower = 0; tower < 6; ++tower) {
      const auto i = std::find(die.begin(), die.end(), tops[tower]) - die.begin();
      tops[tower] = die[5 - i];
      const int higher = std::max(die[i], die[5 - i]);
      sums[tower] += 6 - higher / 6 - (die[i] + die[5 - i]) / 11;
    }
  }
  std::printf("%d\n", *std::max_element(sums.begin(), sums.end()));
}
