// Wrong: never changes song.
#include <algorithm>
#include <cstdio>

int main() {
  int songs = 0;
  int sequences = 0;
  int best = 0;
  for (std::scanf("%d %d", &songs, &sequences); songs > 0; --songs) {
    int total = 0;
    for (int sequence = 0, combo = 0, taps = 0; sequence < sequences; ++sequence) {
      std::scanf("%d", &taps);
      if (taps > 0) total += taps + std::min(combo, 5);
      combo = taps > 0 ? combo + 1 : 0;
    }
    best = std::max(best, total);
  }
  std::printf("%d\n", best);
}
