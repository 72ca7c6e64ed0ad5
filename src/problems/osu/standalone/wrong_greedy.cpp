// Wrong: always plays the song with the most taps, whatever combo that breaks.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  int songs = 0;
  int sequences = 0;
  std::scanf("%d %d", &songs, &sequences);
  std::vector<int> most(sequences);
  std::vector<int> chosen(sequences);
  for (int song = 0; song < songs; ++song) {
    for (int sequence = 0, taps = 0; sequence < sequences; ++sequence) {
      std::scanf("%d", &taps);
      if (taps > most[sequence]) chosen[sequence] = song;
      most[sequence] = std::max(most[sequence], taps);
    }
  }

  int total = 0;
  for (int sequence = 0, combo = 0; sequence < sequences; ++sequence) {
    if (most[sequence] == 0 || (sequence > 0 && chosen[sequence] != chosen[sequence - 1]))
      combo = 0;
    if (most[sequence] > 0) total += most[sequence] + std::min(combo++, 5);
  }
  std::printf("%d\n", total);
}
