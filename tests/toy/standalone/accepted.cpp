#include <algorithm>
#include <cstdio>
#include <utility>

int main() {
  int before = 0;
  int best = 0;
  std::scanf("%*d");
  for (int value = 0; std::scanf("%d", &value) == 1;) {
    before = std::exchange(best, std::max(best, before + value));
  }
  std::printf("%d\n", best);
}
