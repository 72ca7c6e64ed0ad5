#include "problems/osu/lib/rules.h"

#include <algorithm>

#include "library/input/plan_checks.h"
#include "problems/osu/lib/phrases.h"
#include "problems/osu/limits.h"

namespace gabarito::osu {

std::vector<Beat> play(const Taps& taps, const Plan& plan) {
  check_length(plan, taps.sequences(), say::osu::kPlanShape);
  std::vector<Beat> beats;
  beats.reserve(plan.size());
  int combo = 0;
  for (std::size_t sequence = 0; sequence < plan.size(); ++sequence) {
    check_entry(plan, sequence, {say::osu::kSong, 1, std::int64_t(taps.songs())});
    const int song = plan[sequence];
    const int here = taps.at(song - 1, sequence);
    if (here == 0 || (sequence > 0 && song != plan[sequence - 1])) combo = 0;
    beats.push_back({song, here, std::min(combo, kMaxBonus)});
    if (here > 0) ++combo;
  }
  return beats;
}

std::int64_t total_of(const std::vector<Beat>& beats) {
  std::int64_t total = 0;
  for (const Beat& beat : beats) total += beat.taps + beat.bonus;
  return total;
}

std::int64_t score(const Game& game, const Plan& plan) {
  return total_of(play(GameTaps(game), plan));
}

}  // namespace gabarito::osu
