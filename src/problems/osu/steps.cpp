// The editorial's table, a sequence at a time.
#include <algorithm>

#include "problems/osu/limits.h"
#include "problems/osu/phrases.h"
#include "problems/osu/problem.h"

namespace gabarito::osu {
namespace {

constexpr int kImpossible = -1;
constexpr int kMostTableSongs = 8;

// The best total for each bonus, in one song.
using Totals = std::array<int, kMaxBonus + 1>;

Totals advance(const Totals& before, int best_before, int taps) {
  Totals after;
  after.fill(kImpossible);
  if (taps == 0) return after;
  after[0] = best_before + taps;
  for (int had = 0; had <= kMaxBonus; ++had) {
    const int bonus = std::min(had + 1, kMaxBonus);
    if (before[had] != kImpossible)
      after[bonus] = std::max(after[bonus], before[had] + taps + bonus);
  }
  return after;
}

Picture draw_table(const Taps& taps, int sequence, const std::vector<Totals>& table, int best,
                   const View& view) {
  Picture picture(say::osu::kStepCaption(), view);
  const Window songs = picture.window(say::osu::kSongs, table.size(), kMostTableSongs);
  const int pitch = std::max(40, 12 + 8 * int(std::to_string(best).size()));
  const auto at = [&](int song, int bonus) {
    return Point{96 + pitch / 2 + bonus * pitch, 42 + (song - songs.first) * 36};
  };
  picture.panel(at(0, kMaxBonus).x + pitch / 2 + 2, at(songs.end, 0).y - 16);
  picture.text({68, 10}, say::osu::kTapsHeading(), "small");
  for (int bonus = 0; bonus <= kMaxBonus; ++bonus)
    picture.text({at(0, bonus).x, 10}, formatted("+{}", bonus), "strong");
  for (int song = songs.first; song < songs.end; ++song) {
    const int y = at(song, 0).y;
    picture.text({24, y}, formatted("♪{}", song + 1), "small");
    picture.box({68, y}, 32, 30, 6, "heat", 0.5);
    picture.number({68, y}, taps.at(song, sequence), "digits");
    for (int bonus = 0; bonus <= kMaxBonus; ++bonus) {
      const int total = table[song][bonus];
      const char* const style = total == best ? "tint mark" : "solid thin";
      picture.box(at(song, bonus), pitch - 5, 30, 6, total == kImpossible ? "ghost" : style);
      if (total != kImpossible) picture.number(at(song, bonus), total, "digits");
    }
  }
  return picture;
}

}  // namespace

Step step(const Taps& taps, int index, const View& view) {
  std::vector<Totals> table(taps.songs(), advance({}, 0, 0));
  int best_before = 0;
  int best = 0;
  for (int sequence = 0; sequence <= index; ++sequence) {
    best_before = best;
    for (std::size_t song = 0; song < table.size(); ++song) {
      table[song] = advance(table[song], best_before, taps.at(song, sequence));
      best = std::max(best, std::ranges::max(table[song]));
    }
  }
  const bool last = index + 1 == int(taps.sequences());
  const Text outcome = last ? say::osu::kStepAnswer(best) : say::osu::kStepBest(best);
  return {
      index == 0 ? say::osu::kFirstStep(outcome) : say::osu::kStep(index + 1, best_before, outcome),
      draw_table(taps, index, table, best, view), best};
}

}  // namespace gabarito::osu
