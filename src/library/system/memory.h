#pragma once

#include <cstdint>

#include "gabarito/options.h"

namespace gabarito {

constexpr std::uint64_t kMegabyte = std::uint64_t{1} << 20U;

// Rounded up.
constexpr std::uint64_t megabytes(std::uint64_t bytes) {
  return (bytes + kMegabyte - 1) / kMegabyte;
}

// Throws ResourceError if `bytes` is more than the options allow.
void require_memory(std::uint64_t bytes, const Options& options);

}  // namespace gabarito
