#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "host/process/worker.h"
#include "program/runner.h"

namespace gabarito {

// A program, and how to run it again and again.
struct RunPlan {
  ProcessSetup setup;
  bool forks = false;                           // the process is a ForkServer
  std::optional<std::string> short_run_option;  // starts faster, but computes more slowly
  std::filesystem::path input = "/dev/null";
  // Each run is in `work`, a fresh copy of `start`. With none, it is in the setup's own folder.
  std::filesystem::path start;
  std::filesystem::path work;
  std::filesystem::path files;  // a folder in which a job's files wait to be copied there
};

// A worker that runs one program under limits, a run at a time. It is confined along with the
// program, so that a run costs and shows just what it would unconfined.
class Supervisor {
 public:
  explicit Supervisor(RunPlan plan);

  void begin(const Job& job, const Limits& limits);
  const WorkerProcess& worker() const { return worker_; }
  Outcome outcome();

 private:
  RunPlan plan_;
  WorkerProcess worker_;
};

// What it does in its own process.
Serve supervise();

}  // namespace gabarito
