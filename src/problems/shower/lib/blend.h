#pragma once

#include <span>
#include <vector>

#include "problems/shower/lib/space.h"

namespace gabarito::shower {

// Students by place, front first. Unlike a queue, it may use some twice and others never.
using Walk = std::vector<int>;

// Best walks that between them use each student about once. No price can tell a blend from a queue,
// so it shows what the bound has yet to rule out.
struct Blended {
  Walk walk;
  Vector overuse;  // of each thing that has a price
  double share = 1;
};
using Blend = std::vector<Blended>;

// With shares that add up to 1, and under which their overuses nearly cancel.
Blend blend_of(std::span<const Blended> walks);

}  // namespace gabarito::shower
