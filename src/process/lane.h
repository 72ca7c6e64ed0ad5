#pragma once

#include <string>

#include "process/keeper.h"
#include "process/track.h"

namespace gabarito {

// One of the places where a program runs side by side with itself. If its launch is confined, the
// keeper that watches it lives in the sandbox too, so that a run costs and shows just what it
// would outside.
class Lane {
 public:
  explicit Lane(Routine routine);

  const std::filesystem::path& input() const { return routine_.input; }
  void begin(const Limits& limits) { keeper_.request(Wire::pack(std::pair(routine_, limits))); }
  const Keeper& keeper() const { return keeper_; }
  Outcome outcome() { return Wire::unpack<Outcome>(keeper_.reply()); }

 private:
  Routine routine_;
  Keeper keeper_;
};

}  // namespace gabarito
