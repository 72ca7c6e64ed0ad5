// A sweep that keeps the highest partial queues finds the answer, unless dead ends crowd it out.
// Then the back is fixed a student at a time, and new prices for the rest show up the dead ends.
#include "problems/shower/lib/ties.h"

#include <algorithm>

#include "problems/shower/lib/sweep.h"
#include "problems/shower/lib/tightening.h"

namespace gabarito::shower {
namespace {

// For each place that is fixed. They were found by timing.
constexpr std::size_t kWidth = 256;
constexpr std::size_t kBytes = 500'000;
std::size_t effort_for(std::size_t students) {
  return 3 * students * students * students * students;
}

struct Descent {
  // Whether nothing more is to be tried within these walks: a sweep shows so, or time is up.
  bool settles(const Walks& walks, std::size_t width) {
    const auto swept =
        sweep(pairs, walks, optimum, std::min(width, widest), Prefer::kHighestAtTheBack, stop);
    if (!swept) return true;
    found = swept->best;
    effort += swept->effort;
    return found || swept->dropped < optimum * kScale;
  }

  // The places behind this one are fixed.
  void descend(const Walks& walks, int place) {
    for (int student = pairs.size() - 1; student >= 0 && !found && !stop(); --student) {
      if (walks.arcs().in_front(place, student) == 0) continue;
      Walks rest(pairs, walks.arcs().with(place, student), Memories(pairs.size()), walks.tolls(),
                 walks.prices());
      if (rest.gap(optimum) < 0) continue;
      rest = Tightening(pairs, std::min(kBytes, bytes / pairs.size()))
                 .tighter(rest, optimum, optimum - 1, effort_for(pairs.size()), stop);
      if (rest.gap(optimum) >= 0 && !settles(rest, kWidth)) descend(rest, place - 1);
    }
  }

  const Pairs& pairs;
  int optimum;
  std::size_t bytes;
  const Stop& stop;
  std::size_t widest = std::max<std::size_t>(widest_sweep(pairs.size(), bytes), 1);
  std::optional<Queue> found;
  std::size_t effort = 0;
};

}  // namespace

std::optional<Queue> first_by_the_rule(const Pairs& pairs, const Walks& walks, int optimum,
                                       std::size_t bytes, std::size_t effort, const Stop& stop) {
  const Walks optimal(pairs, walks.needs(optimum, 0).arcs, walks.memories(), walks.tolls(),
                      walks.prices());
  Descent descent{pairs, optimum, bytes, stop};
  const std::size_t enough = std::max(effort, effort_for(pairs.size()));
  for (std::size_t width = 16;; width *= 4) {
    if (descent.settles(optimal, width)) return descent.found;
    if (width >= descent.widest || descent.effort >= enough) break;
  }
  descent.descend(optimal, pairs.size() - 1);
  return descent.found;
}

}  // namespace gabarito::shower
