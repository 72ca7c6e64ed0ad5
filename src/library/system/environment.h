#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

namespace gabarito {

// Empty if it is not set.
inline std::string_view environment(const char* name) {
  const char* const value = ::secure_getenv(name);
  return value == nullptr ? "" : value;
}

// Unlike std::filesystem's, it does not throw: whoever writes there can say what went wrong.
inline std::string temporary_folder() {
  const std::string_view folder = environment("TMPDIR");
  return std::string(folder.empty() ? P_tmpdir : folder);
}

}  // namespace gabarito
