#pragma once

#include <cstdint>
#include <filesystem>

#include "program/runner.h"

namespace gabarito {

// The machine, as a cause of failure. Made before some runs, and asked after each.
class Machine {
 public:
  Machine();

  static std::uint64_t memory();

  // Throws ResourceError if the run failed for want of something that the limits promise.
  void rule_out(const Outcome& outcome, const Limits& limits) const;

 private:
  std::uint64_t kills_before_;
};

// Throws ResourceError if the disk of this folder is full, or nearly.
void require_room(const std::filesystem::path& folder);

}  // namespace gabarito
