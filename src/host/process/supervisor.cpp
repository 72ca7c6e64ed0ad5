#include "host/process/supervisor.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <memory>
#include <utility>

#include "host/files/files.h"
#include "host/process/bytes.h"
#include "host/process/fork_server.h"
#include "host/process/machine.h"
#include "host/process/run.h"

namespace gabarito {
namespace fs = std::filesystem;

// The bindings make a member that is left out an error.
void serialize(auto& archive, Sign& sign) { archive(sign.kind, sign.detail); }
void serialize(auto& archive, Limits& limits) {
  auto& [cpu_seconds, wall_seconds, memory, output] = limits;
  archive(cpu_seconds, wall_seconds, memory, output);
}
void serialize(auto& archive, Outcome& outcome) {
  auto& [ending, code, seconds, memory, out, err, signs, doubt, files] = outcome;
  archive(ending, code, seconds, memory, out, err, signs, doubt, files);
}
void serialize(auto& archive, Confinement& confinement) {
  auto& [landlock, bubblewrap, readable, writable, scratch, hidden] = confinement;
  archive(landlock, bubblewrap, readable, writable, scratch, hidden);
}
void serialize(auto& archive, RunPlan& plan) {
  auto& [setup, forks, short_run_option, input, start, work, files] = plan;
  auto& [arguments, folder, environment, stack, confinement] = setup;
  archive(arguments, folder, environment, stack, confinement, forks, short_run_option, input, start,
          work, files);
}

namespace {

class Runs {
 public:
  std::string serve(std::string request) {
    Limits limits;
    from_bytes(std::move(request), plan_, limits, arguments_, wanted_, has_files_);
    const std::optional<Confinement>& confinement = plan_.setup.confinement;
    if (confinement) confine_supervisor(*confinement);
    // On a read-only mount, nothing would show whether the program has read its input.
    if (confinement && confinement->bubblewrap && !plan_.start.empty()) {
      const fs::path own = confinement->scratch / "input";
      fs::remove_all(own);
      fs::copy_file(std::exchange(plan_.input, own), own);
    }
    return to_bytes(run(limits));
  }

 private:
  // The option for short runs decides no failure: at the first that is not a quick success, the run
  // is repeated without it, and it is dropped.
  Outcome run(const Limits& limits) {
    constexpr double kShortSeconds = 0.25;
    if (plan_.short_run_option && !has_run_long_) {
      ProcessSetup setup = plan_.setup;
      setup.arguments.insert(setup.arguments.begin() + 1, *plan_.short_run_option);
      Outcome outcome =
          run_once(setup, {std::min(limits.cpu_seconds, kShortSeconds),
                           std::min(limits.wall_seconds, kShortSeconds), limits.memory});
      if (outcome.succeeded()) return outcome;
      has_run_long_ = true;
    }
    return run_once(plan_.setup, limits);
  }

  Outcome run_once(ProcessSetup setup, const Limits& limits) {
    if (!plan_.work.empty() && setup.stack == 0) {
      // Deep recursion then meets the memory limit first. But a thread reserves as much as it
      // starts.
      setup.stack = std::min(2 * limits.memory, Machine::memory() / 2);
    }
    if (!plan_.start.empty()) {
      fs::remove_all(plan_.work);
      fs::copy(plan_.start, plan_.work, fs::copy_options::recursive);
      if (has_files_)
        fs::copy(plan_.files, plan_.work,
                 fs::copy_options::overwrite_existing | fs::copy_options::recursive);
      setup.folder = plan_.work;
      setup.environment["TMPDIR"] = plan_.work;
    }
    if (setup.confinement) setup.environment["HOME"] = setup.folder;
    if (plan_.forks && !server_) server_.emplace(setup);
    setup.arguments.insert(setup.arguments.end(), arguments_.begin(), arguments_.end());

    Outcome outcome = gabarito::run(
        [&](const Streams& streams) {
          return server_ ? server_->start(streams, arguments_) : start(setup, streams);
        },
        plan_.input, limits);
    machine_.rule_out(outcome, limits);
    if (!plan_.start.empty()) note_written_files(outcome);
    bring_wanted_files(outcome, limits);
    return outcome;
  }

  void bring_wanted_files(Outcome& outcome, const Limits& limits) const {
    for (const std::string& name : wanted_) {
      const fs::path file = plan_.work / name;
      std::error_code missing;
      if (!fs::is_regular_file(fs::symlink_status(file, missing)) ||
          ::access(file.c_str(), R_OK) != 0)
        continue;
      if (fs::file_size(file) > limits.output) {
        outcome.ending = Ending::kOutputLimit;
      } else {
        outcome.files[name] = read_file(file);
      }
    }
  }

  void note_written_files(Outcome& outcome) const {
    constexpr std::size_t kMostSigns = 64;
    std::error_code gone;
    for (const auto& entry : fs::directory_iterator(plan_.work, gone)) {
      if (outcome.signs.size() >= kMostSigns) return;
      if (!entry.is_regular_file(gone) || fs::exists(plan_.start / entry.path().filename()))
        continue;
      std::array<char, 64> bytes{};
      const auto size = std::ifstream(entry.path()).read(bytes.data(), bytes.size()).gcount();
      outcome.signs.push_back({Sign::Kind::kWroteFile, {bytes.data(), std::size_t(size)}});
    }
  }

  Machine machine_;
  RunPlan plan_;
  Words arguments_;
  Words wanted_;
  bool has_files_ = false;
  bool has_run_long_ = false;
  std::optional<ForkServer> server_;
};

WorkerProcess worker_for(const std::optional<Confinement>& confinement) {
  return confinement && confinement->bubblewrap ? WorkerProcess(*confinement)
                                                : WorkerProcess(supervise());
}

}  // namespace

Serve supervise() {
  return [runs = std::make_shared<Runs>()](std::string request) {
    return runs->serve(std::move(request));
  };
}

Supervisor::Supervisor(RunPlan plan)
    : plan_(std::move(plan)), worker_(worker_for(plan_.setup.confinement)) {}

// Its bytes go by the disk, since a program's peak memory starts from its supervisor's.
void Supervisor::begin(const Job& job, const Limits& limits) {
  if (!plan_.files.empty()) write_file(plan_.input, job.input);
  if (!job.files.empty()) {
    fs::remove_all(plan_.files);
    fs::create_directory(plan_.files);
    for (const auto& [name, bytes] : job.files) write_file(plan_.files / name, bytes);
  }
  worker_.request(to_bytes(plan_, limits, job.arguments, job.wanted, !job.files.empty()));
}

Outcome Supervisor::outcome() {
  Outcome outcome;
  from_bytes(worker_.reply(), outcome);
  return outcome;
}

}  // namespace gabarito
