#include "system/failure.h"

#include <system_error>

#include "gabarito/error.h"
#include "system/phrases.h"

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

void require_memory(std::uint64_t bytes, const Options& options) {
  if (bytes <= options.memory) return;
  throw ResourceError(say::kMemoryTooSmall(megabytes(bytes), options.memory / kMegabyte));
}

}  // namespace gabarito
