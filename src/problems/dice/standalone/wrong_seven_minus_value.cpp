// Wrong: takes the dice for ordinary ones, whose opposite faces add up to 7.
#include <algorithm>
#include <cstdio>

int main() {
  int count = 0;
  std::scanf("%d", &count);
  int best = 0;
  for (int bottom = 1; bottom <= 6; ++bottom) {
    const int top = 7 - bottom;
    best = std::max(best, count * (std::max(bottom, top) == 6 ? 5 : 6));
  }
  std::printf("%d\n", best);
}
