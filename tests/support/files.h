#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "library/text/search.h"

namespace gabarito::test {

inline std::filesystem::path in_repository(const std::string& path) {
  return std::filesystem::path(ROOT) / path;
}

inline std::string contents(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

}  // namespace gabarito::test
