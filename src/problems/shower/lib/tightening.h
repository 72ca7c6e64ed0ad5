#pragma once

#include <cstddef>
#include <optional>

#include "problems/shower/lib/pricing.h"

namespace gabarito::shower {

// Lowers the bound in short steps. Each one drops the arcs, memories and tolls that the walks can
// do without, adds memories and tolls against the last blend, and tunes the prices again.
class Tightening {
 public:
  Tightening(const Pairs& pairs, std::size_t bytes);

  // Takes steps for about this effort, and at least one. No queue worth `goal` loses an arc.
  // `known` is the value of some real queue.
  Walks tighter(const Walks& walks, int goal, int known, std::size_t effort, const Stop& stop);

  // Of all steps so far, as Walks::effort counts it.
  std::size_t effort() const { return effort_; }
  // Whether the memories may yet grow.
  bool has_room() const { return room_ < most_states_; }

 private:
  void renew(const Walks& walks, int goal, int known, std::optional<Walks>& next);

  const Pairs& pairs_;
  Pricing pricing_;
  std::size_t most_states_;
  std::size_t room_;  // for states, in the next step
  double margin_;     // of the gap: a memory stays if it holds back a walk so near the best
  std::size_t effort_ = 0;
};

}  // namespace gabarito::shower
