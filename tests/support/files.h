#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace gabarito::test {

inline std::filesystem::path in_repository(const std::string& path) {
  return std::filesystem::path(ROOT) / path;
}

inline std::string contents(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != std::string::npos;) {
    result += text.substr(0, at) + to;
    text.erase(0, at + from.size());
  }
  return result + text;
}

}  // namespace gabarito::test
