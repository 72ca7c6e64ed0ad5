#include "library/system/failure.h"

#include <system_error>

#include "library/system/phrases.h"

namespace gabarito {

Text reason(int error) {
  switch (error) {
    case ENOENT:
      return say::kNoSuchFile();
    case EISDIR:
      return say::kIsDirectory();
    case ENOTDIR:
      return say::kNotDirectory();
    case EACCES:
      return say::kNoPermission();
    case ENOSPC:
      return say::kDiskFull();
    case EPIPE:
      return say::kPipeClosed();
    default:
      return verbatim(std::generic_category().message(error));
  }
}

}  // namespace gabarito
