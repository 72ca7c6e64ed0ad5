#pragma once

#include <cerrno>
#include <cstdint>

#include "gabarito/options.h"
#include "gabarito/text.h"

namespace gabarito {

// Why a system call failed. The C library translates only where a locale is installed.
Text reason(int error = errno);

constexpr std::uint64_t kMegabyte = std::uint64_t{1} << 20U;

// Rounded up.
constexpr std::uint64_t megabytes(std::uint64_t bytes) {
  return (bytes + kMegabyte - 1) / kMegabyte;
}

// Throws ResourceError if `bytes` is more than the options allow.
void require_memory(std::uint64_t bytes, const Options& options);

}  // namespace gabarito
