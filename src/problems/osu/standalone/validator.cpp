// Input validator for Playing osu!
#include "problem/authoring/standalone/strict.h"
#include "problems/osu/limits.h"

int main() {
  namespace osu = gabarito::osu;
  static_assert(osu::kMaxSongs == osu::kMaxSequences, "one range serves both sizes");
  const std::vector<int> size = read_line(2, 1, osu::kMaxSongs);
  require(size[0] <= osu::kMaxSuiteCells / size[1], "no more cells than the statement promises");
  for (int song = 0; song < size[0]; ++song) read_line(size[1], 0, osu::kMaxTaps);
  return finish();
}
