// The editorial's table, a sequence at a time, and then the route that it finds.
#include <algorithm>
#include <set>

#include "problems/osu/lib/solve.h"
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

// The table after one sequence.
struct Moment {
  std::vector<Totals> before;
  std::vector<Totals> table;
  int best_before = 0;
  int best = 0;
  std::optional<int> leader;  // the song that has the best cell; none if all are silent
};

Moment moment_after(const Taps& taps, int last_sequence) {
  Moment now{.table = std::vector(taps.songs(), advance({}, 0, 0))};
  for (int sequence = 0; sequence <= last_sequence; ++sequence) {
    now.before = now.table;
    now.best_before = now.best;
    now.leader.reset();
    for (int song = 0; song < std::ssize(now.table); ++song) {
      now.table[song] = advance(now.before[song], now.best_before, taps.at(song, sequence));
      if (const int total = std::ranges::max(now.table[song]); total > now.best) {
        now.best = total;
        now.leader = song;
      }
    }
  }
  return now;
}

void draw_table(Picture& picture, const Taps& taps, int sequence, const Moment& now,
                const std::set<int>& songs) {
  const int pitch = std::max(40, 12 + 8 * int(std::to_string(now.best).size()));
  const auto x_of = [&](int bonus) { return 96 + pitch / 2 + bonus * pitch; };
  const int width = x_of(kMaxBonus) + pitch / 2 + 2;
  picture.panel(width, 52 + 36 * int(songs.size()));
  picture.text({68, 10}, say::osu::kTapsHeading(), "small");
  for (int bonus = 0; bonus <= kMaxBonus; ++bonus)
    picture.text({x_of(bonus), 10}, formatted("+{}", bonus), "strong");
  int y = 42;
  for (const int song : songs) {
    const int here = taps.at(song, sequence);
    picture.text({24, y}, formatted("♪{}", song + 1), "small");
    picture.box({68, y}, 32, 30, 6, here == 0 ? "ghost" : "heat", 0.5);
    picture.number({68, y}, here, "digits");
    for (int bonus = 0; bonus <= kMaxBonus; ++bonus) {
      const int total = now.table[song][bonus];
      const char* const style = total == now.best ? "tint mark" : "solid thin";
      picture.box({x_of(bonus), y}, pitch - 5, 30, 6, total == kImpossible ? "ghost" : style);
      if (total != kImpossible) picture.number({x_of(bonus), y}, total, "digits");
    }
    y += 36;
  }
  picture.text({width / 4, y}, say::osu::kBestBefore(now.best_before), "label");
  picture.text({3 * width / 4, y}, say::osu::kBestNow(now.best), "strong");
}

Text tell_best_cell(const Moment& now, int song, int taps) {
  const Totals& row = now.table[song];
  const auto bonus = static_cast<int>(std::ranges::max_element(row) - row.begin());
  if (bonus == 0) return say::osu::kNewCombo(song + 1, now.best_before, taps, now.best);
  const int held = now.best - taps - bonus;
  const int from = now.before[song][bonus - 1] == held ? bonus - 1 : bonus;
  return say::osu::kLongerCombo(song + 1, from, held, taps, bonus, now.best);
}

Text tell_table(const Taps& taps, int sequence, const Moment& now, const std::set<int>& songs) {
  if (!now.leader) return say::osu::kAllSilent(now.best);
  const Text best = tell_best_cell(now, *now.leader, taps.at(*now.leader, sequence));
  std::vector<std::string> silent;
  for (const int song : songs) {
    if (taps.at(song, sequence) == 0) silent.push_back(formatted("♪{}", song + 1));
  }
  return silent.empty() ? best : say::osu::kSomeSilent(best, joined(silent, ", "));
}

Step best_route(const Taps& taps, const View& view) {
  const std::vector<Beat> beats = play(taps, plan(taps, {.threads = 1}).plan);
  const std::int64_t total = total_of(beats);
  std::int64_t bonuses = 0;
  for (const Beat& beat : beats) bonuses += beat.bonus;
  Picture picture = draw(taps, beats, view);
  picture.panel(310, 28);
  picture.text({155, 14}, say::osu::kRouteTotal(total - bonuses, bonuses, total), "strong");
  return {say::osu::kStepAnswer(total - bonuses, bonuses, total), picture, total};
}

}  // namespace

Step step(const Taps& taps, int index, const View& view) {
  if (index == int(taps.sequences())) return best_route(taps, view);
  const Moment now = moment_after(taps, index);
  Picture picture(say::osu::kStepCaption(), view);
  const Window window = picture.window(say::osu::kSongs, taps.songs(), kMostTableSongs);
  // The words are about the leader, so it is shown wherever the window is.
  std::set songs{now.leader.value_or(window.first)};
  for (int song = window.first; song < window.end; ++song) songs.insert(song);
  draw_table(picture, taps, index, now, songs);
  return {say::osu::kStep(index + 1, tell_table(taps, index, now, songs)), picture, now.best};
}

}  // namespace gabarito::osu
