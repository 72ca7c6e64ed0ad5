#include "problems/shower/lib/search.h"

#include <algorithm>
#include <atomic>
#include <optional>

#include "library/system/both.h"
#include "library/system/pipeline.h"
#include "problems/shower/lib/annealing.h"
#include "problems/shower/lib/cliques.h"
#include "problems/shower/lib/pricing.h"

namespace gabarito::shower {
namespace {

// The constants of this file were found by timing. None of them can make an answer wrong.
constexpr std::size_t kNarrowest = 16;
constexpr std::size_t kCheapStates = 500;
constexpr std::size_t kEffortPerAnnealingStep = 250;

std::size_t more_states(std::size_t states) {
  return states + std::min<std::size_t>(states < 200 ? 2 * states : states, 16384);
}

// A sweep may take as long as the pricing beside it. Where the bound has nothing more to learn,
// only a wider sweep can make progress.
std::size_t wider(std::size_t width, double pricing_per_sweep, bool learnt) {
  const std::size_t as_long_as_pricing = width * std::min(pricing_per_sweep, 64.);
  return std::max(as_long_as_pricing, learnt ? width : 2 * width);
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
  Walks walks(pairs_, Arcs(pairs_), Memories(pairs_.size()), Prices(pairs_.size()));
  improve(walks, kNarrowest, [] { return false; });
  narrow_the_gap(walks);
  if (proven()) break_ties(walks);
}

// In each round one thread looks for queues with the last round's walks, while the other makes the
// next walks: fewer arcs, longer memories and better prices. Neither sees the other's work until
// the round is over, so one thread goes the same way as two.
void Search::narrow_the_gap(Walks& walks) {
  Memories memories = walks.memories();
  Pricing pricing;
  std::atomic<bool> over = false;
  const Stop stop = [&] { return over || deadline_.passed(); };

  for (std::size_t width = kNarrowest; !proven() && !stop();) {
    const int known = best_.value;
    std::size_t effort = 0;
    const auto from_below = [&] {
      effort = improve(walks, width, stop);
      if (proven()) over = true;
    };
    std::optional<Walks> next;
    std::vector<Walk> met;
    const auto from_above = [&] {
      if (over) return;
      const int goal = ties_ == Ties::kAny ? known + 1 : known;
      next.emplace(pairs_, walks.arcs_reaching(goal), memories, walks.prices());
      met = pricing.tune(*next, known, stop);
      if (next->gap(known) < kScale) over = true;
    };
    run_both(threads_for(walks.effort(), 1, options_), from_below, from_above);
    if (!next) return;

    // While prices alone close most of the gap, longer memories would only slow them down.
    const bool falling =
        next->gap(known) < walks.gap(known) / 3 && memories.states() > kCheapStates;
    walks = std::move(*next);
    lower_bound_to(walks.bound());
    const bool learnt = learn(memories, falling ? std::vector<Walk>() : met) || falling;
    if (!learnt && width == widest()) return;
    width = std::min(wider(width, walks.effort() / (effort + 1.), learnt), widest());
  }
}

// Makes the students watch their cliques, and the circles of these walks. Returns whether there
// was anything new, and room for it.
bool Search::learn(Memories& memories, std::span<const Walk> walks) const {
  const std::size_t size = pairs_.size();
  const std::size_t most_states = Walks::most_states(pairs_.size(), options_.memory / 4);
  const std::size_t states = memories.states();
  for (const Students clique : closed_cliques(pairs_, (bound_ - best_.value) / 8)) {
    memories.watch(clique, clique, std::min(most_states, size * size * 3 / 4));
  }
  memories.learn_from(walks, std::min(more_states(states), most_states));
  return memories.states() > states;
}

// Returns the effort of the sweep.
std::size_t Search::improve(const Walks& walks, std::size_t width, const Stop& stop) {
  lower_bound_to(walks.bound());
  const std::size_t steps = std::size_t{50} * pairs_.size() * pairs_.size();
  const std::size_t runs = walks.effort() / (steps * kEffortPerAnnealingStep);
  for (std::size_t run = 0; run < runs && !proven() && !stop(); ++run) {
    best_ = anneal(pairs_, best_, steps, annealings_++);
  }
  const auto swept = sweep(pairs_, walks, best_.value + 1, width, Prefer::kPromise, stop);
  if (!swept) return 0;
  best_ = swept->best.value_or(best_);
  lower_bound_to(swept->dropped);
  return swept->effort;
}

// Moves to the optimal queue that the rule for ties names, if the limits allow.
void Search::break_ties(const Walks& walks) {
  const Stop stop = [&] { return deadline_.passed(); };
  for (std::size_t width = kNarrowest; !finished() && !stop(); width *= 4) {
    const auto swept = sweep(pairs_, walks, best_.value, std::min(width, widest()),
                             Prefer::kHighestAtTheBack, stop);
    if (swept && swept->best) {
      best_ = *swept->best;
      ties_ = Ties::kAny;
    }
    if (width >= widest()) return;
  }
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
