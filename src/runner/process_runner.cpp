#include "runner/process_runner.h"

#include <array>
#include <chrono>
#include <utility>

#include "gabarito/error.h"
#include "judge/excerpt.h"
#include "process/executable.h"
#include "runner/phrases.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

// In the order of Dialect.
constexpr std::array kToolchains{&kC, &kCpp, &kPython, &kJava, &kJavaScript};

Runnable as_given(Words command) {
  const auto executable = find_executable(command.front());
  if (!executable) throw UsageError(say::kMissingCommand(quote(command.front())));
  command.front() = *executable;
  return {{command}};
}

void require_working(const Toolchain& toolchain, Dialect dialect, const fs::path& folder,
                     const std::optional<Confinement>& confinement) try {
  const Program right{dialect, "Main", std::string(toolchain.right_program)};
  toolchain.build(Workshop(right, folder, confinement));
} catch (const CompileError& error) {
  throw ResourceError(say::kToolsRefuseAll(excerpt(error.words.en, 10)));
}

// A confined run can read the workshop where the tools could write.
Routine routine_of(const Runnable& runnable, const fs::path& start, const fs::path& folder) {
  fs::create_directory(folder);
  Routine routine{runnable.launch,  runnable.forks, runnable.short_run_option,
                  folder / "input", start,          folder / "work"};
  if (auto& lent = routine.launch.confinement) {
    lent->readable.insert(lent->readable.end(), {start.parent_path(), folder});
    lent->writable = runnable.writes;
    lent->scratch = folder / "scratch";
    fs::create_directory(lent->scratch);
    routine.work = lent->scratch / "work";
  }
  return routine;
}

}  // namespace

bool ProcessRunner::trusts(const Program& program) const {
  return trusted_ && program.source == trusted_->source && program.purpose == Purpose::kVerdict &&
         program.online_judge == trusted_->online_judge;
}

Build ProcessRunner::build(const Program& program) {
  if (!trusts(program) && obstacle_) return {.words = *obstacle_, .doubt = Doubt::kUnconfined};
  if (program.dialect == Dialect::kCommand) {
    if (!trusts(program)) throw UsageError(say::kCommandInSandbox());
    return add(as_given(program.command), "");
  }
  const auto confinement = trusts(program) ? std::nullopt : std::optional(sandbox_.confinement());
  const Toolchain& toolchain = *kToolchains.at(static_cast<std::size_t>(program.dialect));
  const Workshop workshop(program, new_folder(), confinement);
  try {
    return add(toolchain.build(workshop), workshop.start);
  } catch (const CompileError& error) {
    require_working(toolchain, program.dialect, new_folder(), confinement);
    return {.words = error.words};
  }
}

// A command runs in the user's own folder, where two runs at once could meet.
Build ProcessRunner::add(const Runnable& runnable, const fs::path& start) {
  Built& built = builds_.emplace_back();
  built.static_bytes = static_bytes(runnable.launch.arguments.front());
  built.runtime_memory = runnable.runtime_memory;
  built.tune = runnable.tune;
  built.is_trusted = !runnable.launch.confinement;
  while (built.lanes.size() < (start.empty() ? 1 : width_)) {
    built.lanes.emplace_back(routine_of(runnable, start, new_folder()));
  }
  return {builds_.size() - 1, verbatim(runnable.warnings), runnable.signs};
}

std::vector<Outcome> ProcessRunner::run(std::size_t build, const std::vector<Input>& inputs,
                                        const Limits& limits) {
  auto& [static_bytes, runtime_memory, tune, has_run, is_trusted, lanes] = builds_.at(build);
  // Whether such a program even starts would depend on the machine.
  if (static_bytes > limits.memory)
    return {{.ending = Ending::kMemoryLimit, .memory = static_bytes}};

  if (std::exchange(has_run, true) && tune) std::exchange(tune, {})();

  std::vector<Outcome> outcomes;
  std::vector<const Keeper*> busy(lanes.size());
  std::vector<std::size_t> input_of(lanes.size());
  for (std::size_t wanted = inputs.size(), done = 0; done < wanted; ++done) {
    for (std::size_t i = 0; i < lanes.size() && outcomes.size() < wanted; ++i) {
      if (busy[i] != nullptr) continue;
      write_file(lanes[i].input(), inputs[outcomes.size()]());
      lanes[i].begin({limits.cpu_seconds, limits.wall_seconds, limits.memory + runtime_memory});
      busy[i] = &lanes[i].keeper();
      input_of[i] = outcomes.size();
      outcomes.emplace_back();
    }
    const std::size_t i = first_to_reply(busy);
    busy[i] = nullptr;
    outcomes[input_of[i]] = lanes[i].outcome();
    if (!outcomes[input_of[i]].succeeded()) wanted = outcomes.size();
    // A confined copy would fail for want of that file, and so show a fault that is not there.
    if (const Sign* file = find_outside_file(outcomes[input_of[i]].signs); file && is_trusted)
      obstacle_ = say::kNeedsOutsideFile(quote(one_line(file->detail)));
  }
  return outcomes;
}

double ProcessRunner::now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

fs::path ProcessRunner::new_folder() { return folder_.path() / std::to_string(++folders_); }

}  // namespace gabarito
