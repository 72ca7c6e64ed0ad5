#include "host/runner/process_runner.h"

#include <chrono>
#include <utility>

#include "gabarito/error.h"
#include "host/process/executable.h"
#include "host/runner/phrases.h"
#include "program/excerpt.h"
#include "program/language.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

ProcessSetup as_given(Words command) {
  const auto executable = find_executable(command.front());
  if (!executable) throw UsageError(say::kMissingCommand(quote(command.front())));
  command.front() = *executable;
  return {command};
}

void require_working(const ProgrammingLanguage& language, const fs::path& path,
                     const std::optional<Confinement>& confinement) try {
  DiskFolder folder({&language, "Main", std::string(language.toolchain.right_program)}, path,
                    confinement);
  language.toolchain.build(folder);
} catch (const CompileError& error) {
  throw ResourceError(say::kToolsRefuseAll(excerpt(error.words.en, 10)));
}

// A confined run can read the build folder, where the tools could write.
RunPlan plan_of(const BuiltProgram& program, const ProcessSetup& setup, const fs::path& start,
                const fs::path& folder) {
  fs::create_directory(folder);
  RunPlan plan{setup, program.forks,   program.short_run_option, folder / "input",
               start, folder / "work", folder / "files"};
  if (auto& lent = plan.setup.confinement) {
    lent->readable.insert(lent->readable.end(), {start.parent_path(), folder});
    lent->writable.assign(program.writes.begin(), program.writes.end());
    lent->scratch = folder / "scratch";
    fs::create_directory(lent->scratch);
    plan.work = lent->scratch / "work";
  }
  return plan;
}

}  // namespace

bool ProcessRunner::trusts(const Program& program) const {
  return trusted_ && program.source == trusted_->source && program.purpose == Purpose::kVerdict &&
         program.online_judge == trusted_->online_judge;
}

Task<Build> ProcessRunner::build(const Program& program) {
  const bool is_part = program.purpose == Purpose::kPart;
  const std::optional<Text>& obstacle = is_part ? sandbox_.failure() : obstacle_;
  if (!trusts(program) && obstacle)
    co_return Build{.words = *obstacle, .doubt = Doubt::kUnconfined};
  if (!program.command.empty()) {
    if (!trusts(program)) throw UsageError(say::kCommandInSandbox());
    co_return add({}, as_given(program.command), "");
  }
  const auto confinement = trusts(program) ? std::nullopt : std::optional(sandbox_.confinement());
  DiskFolder& folder = folder_for(program, confinement);
  try {
    const BuiltProgram built = program.language->toolchain.build(folder);
    co_return add(built, folder.setup_for(built.command), folder.path_of("start"));
  } catch (const CompileError& error) {
    // Any other build comes after one of these.
    if (is_part || program.purpose == Purpose::kVerdict)
      require_working(*program.language, new_folder(), confinement);
    co_return Build{.words = error.words};
  }
}

void ProcessRunner::expect(const std::vector<Program>& programs) {
  if (width_ == 1 || obstacle_) return;
  rehearsals_.remove_if(
      [&](const Rehearsal& old) { return std::ranges::count(programs, old.program) == 0; });
  for (const Program& program : programs) {
    if (std::ranges::count(rehearsals_, program, &Rehearsal::program) == 0) rehearse(program);
  }
}

void ProcessRunner::rehearse(const Program& program) {
  const fs::path path = new_folder();
  auto worker = std::make_unique<WorkerProcess>([&](const std::string& /*request*/) {
    DiskFolder folder(program, path, sandbox_.confinement(), &rehearsed_);
    try {
      program.language->toolchain.build(folder);
    } catch (const CompileError&) {  // the real build tells of it
    }
    return std::string();
  });
  worker->request("");
  rehearsals_.push_back({program, path, std::move(worker)});
}

// What a tool makes may hold its folder's path, so the real build takes the rehearsal's.
DiskFolder& ProcessRunner::folder_for(const Program& program,
                                      const std::optional<Confinement>& confinement) {
  const auto found = std::ranges::find(rehearsals_, program, &Rehearsal::program);
  if (found == rehearsals_.end()) {
    Cache* const cache = program.purpose == Purpose::kPart ? &cache_ : nullptr;
    return folders_.emplace_back(program, new_folder(), confinement, cache);
  }
  const Rehearsal rehearsal = std::move(*found);
  rehearsals_.erase(found);
  rehearsal.worker->reply();
  fs::remove_all(rehearsal.folder);
  return folders_.emplace_back(program, rehearsal.folder, confinement, &rehearsed_);
}

// A command runs in the user's own folder, where two runs at once could meet.
Build ProcessRunner::add(const BuiltProgram& program, ProcessSetup setup, const fs::path& start) {
  setup.environment.insert(program.environment.begin(), program.environment.end());
  setup.stack = program.stack;
  Built& built = builds_.emplace_back();
  built.static_bytes = static_bytes(setup.arguments.front());
  built.runtime_memory = program.runtime_memory;
  built.tune = program.tune;
  built.is_trusted = !setup.confinement;
  while (built.plans.size() < (start.empty() ? 1 : width_))
    built.plans.push_back(plan_of(program, setup, start, new_folder()));
  wake(built);
  return {builds_.size() - 1, verbatim(program.warnings), program.signs};
}

// Hundreds of builds would otherwise use up the processes and the descriptors.
void ProcessRunner::wake(Built& built) {
  constexpr std::size_t kMostAwake = 8;
  std::erase(awake_, &built);
  awake_.push_back(&built);
  if (awake_.size() > kMostAwake) {
    awake_.front()->supervisors.clear();
    awake_.pop_front();
  }
  while (built.supervisors.size() < built.plans.size())
    built.supervisors.emplace_back(built.plans[built.supervisors.size()]);
}

Task<std::vector<Outcome>> ProcessRunner::run(std::size_t build, const std::vector<LazyJob>& jobs,
                                              const Limits& limits) {
  Built& built = builds_.at(build);
  wake(built);
  std::deque<Supervisor>& supervisors = built.supervisors;
  // Whether such a program even starts would depend on the machine.
  if (built.static_bytes > limits.memory)
    co_return std::vector<Outcome>(1,
                                   {.ending = Ending::kMemoryLimit, .memory = built.static_bytes});

  if (std::exchange(built.has_run, true) && built.tune) std::exchange(built.tune, {})();

  Limits with_runtime = limits;
  with_runtime.memory += built.runtime_memory;
  std::vector<Outcome> outcomes;
  std::vector<const WorkerProcess*> busy(supervisors.size());
  std::vector<std::size_t> input_of(supervisors.size());
  for (std::size_t wanted = jobs.size(), done = 0; done < wanted; ++done) {
    for (std::size_t i = 0; i < supervisors.size() && outcomes.size() < wanted; ++i) {
      if (busy[i] != nullptr) continue;
      supervisors[i].begin(jobs[outcomes.size()](), with_runtime);
      busy[i] = &supervisors[i].worker();
      input_of[i] = outcomes.size();
      outcomes.emplace_back();
    }
    const std::size_t i = first_to_reply(busy);
    busy[i] = nullptr;
    outcomes[input_of[i]] = supervisors[i].outcome();
    if (!outcomes[input_of[i]].succeeded()) wanted = outcomes.size();
    // A confined copy would fail for want of that file, and so show a fault that is not there.
    if (const Sign* file = find_outside_file(outcomes[input_of[i]].signs);
        file != nullptr && built.is_trusted)
      obstacle_ = say::kNeedsOutsideFile(quote(one_line(file->detail)));
  }
  co_return outcomes;
}

double ProcessRunner::now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

fs::path ProcessRunner::new_folder() { return folder_.path() / std::to_string(++folders_made_); }

}  // namespace gabarito
