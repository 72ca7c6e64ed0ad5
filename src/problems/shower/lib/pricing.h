#pragma once

#include <vector>

#include "problems/shower/lib/deadline.h"
#include "problems/shower/lib/walks.h"

namespace gabarito::shower {

// Lowers the bound: students whom the best walk overuses get dearer, and those it leaves out get
// cheaper. Floating point only chooses the prices; any prices give a true bound.
class Pricing {
 public:
  // Leaves `walks` with the best prices found, and returns the last of the best walks met on the
  // way. `known` is the value of some real queue.
  std::vector<Walk> tune(Walks& walks, int known, const Stop& stop);

 private:
  double stride_ = 0;  // how far the prices are likely to move next time
};

}  // namespace gabarito::shower
