#include "problems/shower/lib/search.h"

#include <algorithm>
#include <atomic>
#include <optional>

#include "library/system/both.h"
#include "library/system/pipeline.h"
#include "problems/shower/lib/annealing.h"
#include "problems/shower/lib/ties.h"
#include "problems/shower/lib/tightening.h"

namespace gabarito::shower {
namespace {

// The constants of this file were found by timing. None of them can make an answer wrong.
constexpr std::size_t kNarrowest = 16;
constexpr std::size_t kEffortPerAnnealingStep = 250;

// A sweep may take as long as the tightening beside it. Where the memories have no more room,
// only a wider sweep can make progress.
std::size_t wider(std::size_t width, double sweeps_per_round, bool has_room) {
  const std::size_t as_long = width * std::min(sweeps_per_round, 64.);
  return std::max(as_long, has_room ? width : 2 * width);
}

}  // namespace

Search::Search(const Pairs& pairs, Ties ties, const Options& options)
    : pairs_(pairs),
      ties_(ties),
      options_(options),
      deadline_(options),
      best_(in_order(pairs)),
      bound_(pairs.ceiling()) {}

void Search::run() {
  Walks walks(pairs_);
  improve(walks, kNarrowest, 0, [] { return false; });
  const std::size_t effort = narrow_the_gap(walks);
  if (!proven() || finished()) return;
  const auto first = first_by_the_rule(pairs_, walks, best_.value, options_.memory / 2, 2 * effort,
                                       [&] { return deadline_.passed(); });
  if (!first) return;
  best_ = *first;
  ties_ = Ties::kAny;
}

// In each round one thread looks for queues with the last round's walks, while the other makes the
// next walks. Neither sees the other's work until the round is over, so one thread goes the same
// way as two. A round takes a third of the effort of all those before it, and the sum is returned.
std::size_t Search::narrow_the_gap(Walks& walks) {
  Tightening tightening(pairs_, options_.memory / 4);
  std::atomic<bool> over = false;
  const Stop stop = [&] { return over || deadline_.passed(); };

  for (std::size_t width = kNarrowest, effort = 0; !proven() && !stop();) {
    const int known = best_.value;
    std::size_t swept = 0;
    const auto from_below = [&] {
      swept = improve(walks, width, effort, stop);
      if (proven()) over = true;
    };
    std::optional<Walks> next;
    const auto from_above = [&] {
      if (over) return;
      const int goal = ties_ == Ties::kAny ? known + 1 : known;
      next = tightening.tighter(walks, goal, known, tightening.effort() / 3, stop);
      if (next->gap(known) < kScale) over = true;
    };
    run_both(threads_for(effort, 1, options_), from_below, from_above);
    if (!next) break;

    walks = std::move(*next);
    lower_bound_to(walks.bound());
    if (!tightening.has_room() && width == widest()) break;
    effort = std::max(walks.effort(), tightening.effort() / 3);
    width = std::min(wider(width, effort / (swept + 1.), tightening.has_room()), widest());
  }
  return tightening.effort();
}

// Returns the effort of the sweep.
std::size_t Search::improve(const Walks& walks, std::size_t width, std::size_t effort,
                            const Stop& stop) {
  lower_bound_to(walks.bound());
  const std::size_t steps = std::size_t{50} * pairs_.size() * pairs_.size();
  const std::size_t runs = effort / (steps * kEffortPerAnnealingStep);
  for (std::size_t run = 0; run < runs && !proven() && !stop(); ++run) {
    best_ = anneal(pairs_, best_, steps, annealings_++);
  }
  const auto swept = sweep(pairs_, walks, best_.value + 1, width, Prefer::kPromise, stop);
  if (!swept) return 0;
  best_ = swept->best.value_or(best_);
  lower_bound_to(swept->dropped);
  return swept->effort;
}

// Values are whole, so rounding down loses no queue.
void Search::lower_bound_to(std::int64_t scaled) {
  bound_ = static_cast<int>(std::clamp<std::int64_t>(scaled / kScale, best_.value, bound_));
}

// Half of the memory: the rest is for the two walks.
std::size_t Search::widest() const {
  return std::max(widest_sweep(pairs_.size(), options_.memory / 2), kNarrowest);
}

}  // namespace gabarito::shower
