// Wrong: the bonus keeps growing past 5.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  int songs = 0;
  int sequences = 0;
  std::scanf("%d %d", &songs, &sequences);
  std::vector<int> taps(static_cast<std::size_t>(songs) * sequences);
  for (int& count : taps) std::scanf("%d", &count);

  std::vector<long long> best(sequences + 1);
  for (int end = 1; end <= sequences; ++end) {
    best[end] = best[end - 1];
    for (int song = 0; song < songs; ++song) {
      long long combo = 0;
      for (int start = end - 1; start >= 0 && taps[song * sequences + start] > 0; --start) {
        combo += taps[song * sequences + start] + (end - 1 - start);
        best[end] = std::max(best[end], best[start] + combo);
      }
    }
  }
  std::printf("%lld\n", best[sequences]);
}
