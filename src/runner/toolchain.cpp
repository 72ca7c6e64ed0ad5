#include "runner/toolchain.h"

#include <utility>

#include "embedded/runner_support.h"
#include "files/files.h"
#include "gabarito/error.h"
#include "judge/excerpt.h"
#include "process/executable.h"
#include "process/machine.h"
#include "process/run.h"
#include "runner/installation.h"
#include "runner/phrases.h"
#include "system/memory.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

// Settings that would lend a program what a contest does not, or change a tool's words.
constexpr std::array kIgnored{
    "LANGUAGE",          "CPATH",          "PYTHONPATH",       "PYTHONINSPECT",
    "PYTHONOPTIMIZE",    "PYTHONWARNINGS", "PYTHONIOENCODING", "CLASSPATH",
    "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS",  "JDK_JAVA_OPTIONS", "NODE_OPTIONS",
    "NODE_PATH",         "FORCE_COLOR",    "PYTHON_COLORS",    "ONLINE_JUDGE"};

}  // namespace

Workshop::Workshop(const Program& program, fs::path folder, std::optional<Confinement> confinement)
    : program(program), folder(std::move(folder)), confinement_(std::move(confinement)) {
  fs::create_directories(start);
  if (confinement_) confinement_->writable.push_back(this->folder);
}

std::string Workshop::file_name(std::string_view extension) const {
  return fs::path(program.file_name).replace_extension(extension);
}

fs::path Workshop::add_support(std::string_view name) const {
  write_file(folder / name,
             std::ranges::find(embedded::runner_support::kFiles, name, &SourceFile::name)->text);
  return folder / name;
}

Launch Workshop::launch(Words command) const {
  const auto tool = find_executable(command.front());
  if (!tool) throw ResourceError(say::kMissingTool(command.front()));
  command.front() = *tool;
  Launch launch{std::move(command), folder, {{"LC_ALL", "C.UTF-8"}, {"TMPDIR", folder}}};
  for (const char* name : kIgnored) launch.environment[name] = std::nullopt;
  if (program.online_judge) launch.environment["ONLINE_JUDGE"] = "true";
  if (confinement_ && tool->parent_path() != folder) lend_installation(launch, *confinement_);
  launch.confinement = confinement_;
  return launch;
}

Outcome Workshop::run(Words command) const {
  return gabarito::run(launch(std::move(command)), kToolLimits);
}

Outcome Workshop::require(Words command) const {
  const std::string tool = command.front();
  Outcome outcome = run(std::move(command));
  if (!outcome.succeeded()) refuse(tool, outcome, false);
  return outcome;
}

void Workshop::refuse(const std::string& tool, const Outcome& outcome, bool said_so) const {
  require_room(folder);
  if (said_so && outcome.ending != Ending::kSignal) throw CompileError{verbatim(outcome.err)};
  if (outcome.ending == Ending::kCpuLimit || outcome.ending == Ending::kMemoryLimit) {
    throw CompileError{say::kToolOverran(kToolLimits.cpu_seconds, megabytes(kToolLimits.memory))};
  }
  const Text how =
      outcome.ending == Ending::kSignal ? say::kToolKilled(outcome.code) : say::kToolFailed();
  throw ResourceError(say::kToolBroke(tool, how, excerpt(outcome.out + outcome.err, 10, 10)));
}

}  // namespace gabarito
