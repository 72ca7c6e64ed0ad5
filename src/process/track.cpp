#include "process/track.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <utility>

#include "process/run.h"

namespace gabarito {
namespace fs = std::filesystem;

std::string Track::operator()(std::string_view request) {
  Limits limits;
  std::tie(routine_, limits) = Wire::unpack<std::pair<Routine, Limits>>(request);
  const std::optional<Confinement>& confinement = routine_.launch.confinement;
  if (confinement) confine_keeper(*confinement);
  // On a read-only mount, nothing would show whether the program has read its input.
  if (confinement && confinement->bubblewrap && !routine_.start.empty()) {
    const fs::path own = confinement->scratch / "input";
    fs::remove_all(own);
    fs::copy_file(std::exchange(routine_.input, own), own);
  }
  return Wire::pack(run(limits));
}

// The option for short runs decides no failure: at the first that is not a quick success, the run
// is repeated without it, and it is dropped.
Outcome Track::run(const Limits& limits) {
  constexpr double kShortSeconds = 0.25;
  if (routine_.short_run_option && !has_run_long_) {
    Launch launch = routine_.launch;
    launch.arguments.insert(launch.arguments.begin() + 1, *routine_.short_run_option);
    Outcome outcome =
        run_once(launch, {std::min(limits.cpu_seconds, kShortSeconds),
                          std::min(limits.wall_seconds, kShortSeconds), limits.memory});
    if (outcome.succeeded()) return outcome;
    has_run_long_ = true;
  }
  return run_once(routine_.launch, limits);
}

Outcome Track::run_once(Launch launch, const Limits& limits) {
  if (!routine_.work.empty()) {
    // Deep recursion then meets the memory limit first. But a thread reserves as much as it starts.
    launch.stack = std::min(2 * limits.memory, Machine::memory() / 2);
  }
  if (!routine_.start.empty()) {
    fs::remove_all(routine_.work);
    fs::copy(routine_.start, routine_.work, fs::copy_options::recursive);
    launch.folder = routine_.work;
    launch.environment["TMPDIR"] = routine_.work;
  }
  if (launch.confinement) launch.environment["HOME"] = launch.folder;
  if (routine_.forks && !server_) server_.emplace(launch);

  Outcome outcome = gabarito::run(
      [&](const Streams& streams) {
        return server_ ? server_->start(streams) : start(launch, streams);
      },
      routine_.input, limits);
  machine_.rule_out(outcome, limits);
  if (!routine_.start.empty()) note_written_files(outcome);
  return outcome;
}

void Track::note_written_files(Outcome& outcome) const {
  constexpr std::size_t kMostSigns = 64;
  std::error_code gone;
  for (const auto& entry : fs::directory_iterator(routine_.work, gone)) {
    if (outcome.signs.size() >= kMostSigns) return;
    if (!entry.is_regular_file(gone) || fs::exists(routine_.start / entry.path().filename()))
      continue;
    std::array<char, 64> bytes{};
    const auto size = std::ifstream(entry.path()).read(bytes.data(), bytes.size()).gcount();
    outcome.signs.push_back({Sign::Kind::kWroteFile, {bytes.data(), std::size_t(size)}});
  }
}

}  // namespace gabarito
