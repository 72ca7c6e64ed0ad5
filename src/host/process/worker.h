#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <string_view>

#include "host/process/pipe.h"
#include "host/process/start.h"

namespace gabarito {

using Serve = std::function<std::string(std::string request)>;

// A process of ours that works on request. Since a process can watch only one program at a time
// (descendants.h), runs side by side take a worker each. It also stays small, whatever the judge
// goes on to hold, and a program's peak memory starts from its parent's.
class WorkerProcess {
 public:
  // `serve` is called in the worker, which has a copy of the memory as it is now.
  explicit WorkerProcess(const Serve& serve);
  // One that starts afresh inside bubblewrap, as a Supervisor.
  explicit WorkerProcess(const Confinement& confinement);
  WorkerProcess(const WorkerProcess&) = delete;
  WorkerProcess& operator=(const WorkerProcess&) = delete;
  ~WorkerProcess();

  void request(std::string_view bytes);
  // Readable once the reply is there.
  int descriptor() const { return socket_.ours.number(); }
  // Throws what `serve` threw, as a ResourceError.
  std::string reply();

 private:
  [[noreturn]] void report_death();

  Pipe socket_{Pipe::Kind::kSockets};
  std::optional<Pipe> complaints_;  // of bubblewrap
  pid_t process_;
};

// The worker's own side. Returns when the other hangs up.
void serve_requests(int socket, const Serve& serve);

// Waits until one of them has its reply, and returns its place. Null ones are passed over.
std::size_t first_to_reply(const std::vector<const WorkerProcess*>& workers);

}  // namespace gabarito
