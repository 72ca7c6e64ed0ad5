#include "host/process/pipe.h"

#include <fcntl.h>
#include <sys/socket.h>

#include <array>

#include "gabarito/error.h"
#include "host/process/phrases.h"
#include "library/system/failure.h"

namespace gabarito {

void require_of_kernel(bool worked, const char* call) {
  if (!worked) throw ResourceError(say::kKernelRefused(call, reason()));
}

Pipe::Pipe(Kind kind) {
  std::array<int, 2> ends{};
  if (kind == Kind::kOneWay) {
    require_of_kernel(::pipe2(ends.data(), O_CLOEXEC) == 0, "pipe2");
  } else {
    require_of_kernel(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0,
                      "socketpair");
  }
  ours = Descriptor(ends[0]);
  theirs = Descriptor(ends[1]);
}

void Pipe::drain_into(std::string& text) {
  std::array<char, 16384> buffer{};
  const auto size = TEMP_FAILURE_RETRY(::read(ours.number(), buffer.data(), buffer.size()));
  if (size > 0) text.append(buffer.data(), size);
  if (size <= 0) ours = Descriptor();
}

}  // namespace gabarito
