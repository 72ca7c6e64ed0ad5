#include "process/lane.h"

#include <functional>
#include <utility>

namespace gabarito {
namespace {

Keeper keeper_for(const Launch& launch) {
  if (launch.confinement && launch.confinement->bubblewrap) return Keeper(*launch.confinement);
  Track track;
  return Keeper(std::ref(track));
}

}  // namespace

Lane::Lane(Routine routine) : routine_(std::move(routine)), keeper_(keeper_for(routine_.launch)) {}

}  // namespace gabarito
