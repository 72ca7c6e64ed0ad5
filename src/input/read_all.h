#pragma once

#include <array>
#include <string>

#include "gabarito/source.h"

namespace gabarito {

inline std::string read_all(Source& source) {
  std::string bytes;
  std::array<char, 4096> buffer{};
  while (const std::size_t size = source.read(buffer)) bytes.append(buffer.data(), size);
  return bytes;
}

}  // namespace gabarito
