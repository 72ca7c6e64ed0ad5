#pragma once

#include <filesystem>

#include "week/marking/marking.h"

namespace gabarito {

class Sandbox;

// Does `width` errands at once, each in a process of its own, so that nothing that one program does
// can cost another its mark. Those that this leaves unsettled are then done alone.
struct Workers {
  Task<> operator()(const std::vector<Errand>& errands) const;

  std::size_t width;
  const Sandbox& sandbox;
  Cache& cache;
  std::filesystem::path scratch;  // where they build
  bool trusts_programs;           // to run unconfined, as they are written
};

}  // namespace gabarito
