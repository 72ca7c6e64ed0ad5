#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <string_view>

#include "process/launch.h"
#include "process/pipe.h"

namespace gabarito {

using Serve = std::function<std::string(std::string_view request)>;

// A process of ours that works on request. Since a process can watch only one program at a time
// (descendants.h), runs side by side take a keeper each. It also stays small, whatever the judge
// goes on to hold, and a program's peak memory starts from its parent's.
class Keeper {
 public:
  // `serve` is called in the keeper, which has a copy of the memory as it is now.
  explicit Keeper(const Serve& serve);
  // One that starts afresh inside bubblewrap, and makes runs (track.h).
  explicit Keeper(const Confinement& confinement);
  Keeper(const Keeper&) = delete;
  Keeper& operator=(const Keeper&) = delete;
  ~Keeper();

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

// The keeper's own side. Returns when the other hangs up.
void serve_requests(int socket, const Serve& serve);

// Waits until one of them has its reply, and returns its place. Null ones are passed over.
std::size_t first_to_reply(const std::vector<const Keeper*>& keepers);

}  // namespace gabarito
