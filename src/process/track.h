#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "judge/runner.h"
#include "process/fork_server.h"
#include "process/machine.h"
#include "process/wire.h"

namespace gabarito {

// A program, and how to run it again and again.
struct Routine {
  Launch launch;
  bool forks = false;                           // the launch is that of a ForkServer
  std::optional<std::string> short_run_option;  // starts faster, but computes more slowly
  std::filesystem::path input = "/dev/null";
  // Each run is in `work`, a fresh copy of `start`. With none, it is in the launch's own folder.
  std::filesystem::path start;
  std::filesystem::path work;
};

// The keeper's side of a Lane: it is asked for a Routine with Limits, and replies with an Outcome.
class Track {
 public:
  std::string operator()(std::string_view request);

 private:
  Outcome run(const Limits& limits);
  Outcome run_once(Launch launch, const Limits& limits);
  void note_written_files(Outcome& outcome) const;

  Machine machine_;
  Routine routine_;
  bool has_run_long_ = false;
  std::optional<ForkServer> server_;
};

// The bindings make a member that is left out an error.
inline auto fields(Sign& sign) {
  auto& [kind, detail] = sign;
  return std::tie(kind, detail);
}
inline auto fields(Outcome& outcome) {
  auto& [ending, code, seconds, memory, out, err, signs, doubt] = outcome;
  return std::tie(ending, code, seconds, memory, out, err, signs, doubt);
}
inline auto fields(Confinement& confinement) {
  auto& [landlock, bubblewrap, readable, writable, scratch, hidden] = confinement;
  return std::tie(landlock, bubblewrap, readable, writable, scratch, hidden);
}
inline auto fields(Launch& launch) {
  auto& [arguments, folder, environment, stack, confinement] = launch;
  return std::tie(arguments, folder, environment, stack, confinement);
}
inline auto fields(Routine& routine) {
  auto& [launch, forks, short_run_option, input, start, work] = routine;
  return std::tie(launch, forks, short_run_option, input, start, work);
}

}  // namespace gabarito
