#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

namespace gabarito {

// Unlike std::filesystem's, it does not throw: whoever writes there can say what went wrong.
inline std::string temporary_folder() {
  const char* const folder = ::secure_getenv("TMPDIR");
  return folder != nullptr && *folder != '\0' ? folder : P_tmpdir;
}

}  // namespace gabarito
