#pragma once

#include "problems/shower/lib/deadline.h"
#include "problems/shower/lib/walks.h"

namespace gabarito::shower {

// Lowers the bound: the students and tolls that the best walk overuses get dearer, and the others
// cheaper. Floating point only chooses the prices; any prices give a true bound.
class Pricing {
 public:
  // Leaves `walks` with the best prices found. `known` is the value of some real queue.
  void tune(Walks& walks, int known, const Stop& stop);

  // Of the last walks that were met on the way.
  const Blend& blend() const { return blend_; }

 private:
  Blend blend_;
  Space space_;
  double stride_ = 0;    // how far the prices are likely to move next time
  double patience_ = 0;  // more steps for each price, after a tuning that gained little
};

}  // namespace gabarito::shower
