#include "library/system/memory.h"

#include "gabarito/error.h"
#include "library/system/phrases.h"

namespace gabarito {

void require_memory(std::uint64_t bytes, const Options& options) {
  if (bytes <= options.memory) return;
  throw ResourceError(say::kMemoryTooSmall(megabytes(bytes), options.memory / kMegabyte));
}

}  // namespace gabarito
