#pragma once

#include "host/process/pipe.h"
#include "host/process/start.h"

namespace gabarito {

// An interpreter that starts once and then forks a copy of itself for each run, before it has run
// a line of the program. It listens on the stream of notes
// (languages/python/support/fork_server.py).
class ForkServer {
 public:
  explicit ForkServer(const ProcessSetup& setup);

  // Returns a copy with these streams and arguments, which has become our own child.
  pid_t start(const Streams& streams, const std::vector<std::string>& arguments);

 private:
  Pipe socket_{Pipe::Kind::kSockets};
  Pipe output_;  // so that the interpreter sets its streams up for pipes
};

}  // namespace gabarito
