// Wrong: counts each pair of neighbours once, though the last two pairs chat twice.
#include <algorithm>
#include <array>
#include <cstdio>

int main() {
  std::array<int, 25> both{};
  for (int cell = 0, joy = 0; cell < 25; ++cell) {
    std::scanf("%d", &joy);
    both[cell] += joy;
    both[cell % 5 * 5 + cell / 5] += joy;
  }

  std::array<int, 5> queue{0, 1, 2, 3, 4};
  const auto chat = [&](int place) { return both[queue[place] * 5 + queue[place + 1]]; };
  int best = 0;
  do {
    best = std::max(best, chat(0) + chat(1) + chat(2) + chat(3));
  } while (std::next_permutation(queue.begin(), queue.end()));
  std::printf("%d\n", best);
}
