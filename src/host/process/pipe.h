#pragma once

#include <string>

#include "library/system/descriptor.h"

namespace gabarito {

// Throws ResourceError, with the cause in errno, unless a call to the kernel worked.
void require_of_kernel(bool worked, const char* call);

struct Pipe {
  enum class Kind { kOneWay, kSockets };
  explicit Pipe(Kind kind = Kind::kOneWay);

  // Appends what is there, and closes at the end of the stream.
  void drain_into(std::string& text);

  Descriptor ours;    // reads
  Descriptor theirs;  // writes
};

}  // namespace gabarito
