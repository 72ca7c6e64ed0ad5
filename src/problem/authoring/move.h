#pragma once

#include <optional>

#include "gabarito/plan.h"

namespace gabarito {

// A change that a player makes to a plan. Entries count from 0.
struct Move {
  int from;
  int to;     // past the last
  int value;  // 0 for a pick

  static Move set(int from, int to, int value) { return {from, to, value}; }
  // Two picks swap their entries.
  static Move pick(int entry) { return {entry, entry + 1, 0}; }
};

// A plan that a player is working on.
struct Attempt {
  Plan plan;
  std::optional<int> picked;

  // Throws PlanError if the move lies outside the plan.
  void make(Move move);
};

}  // namespace gabarito
