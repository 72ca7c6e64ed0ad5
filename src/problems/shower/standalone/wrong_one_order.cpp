// Wrong: tries only the queue 1 2 3 4 5.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

int main() {
  int total = 0;
  for (int i = 1; i <= 5; ++i) {
    for (int j = 1, joy = 0; j <= 5; ++j) {
      std::scanf("%d", &joy);
      if (std::abs(i - j) == 1) total += std::max(i, j) / 2 * joy;
    }
  }
  std::printf("%d\n", total);
}
