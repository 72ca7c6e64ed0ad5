#include "program/toolchain.h"

#include "gabarito/error.h"
#include "program/excerpt.h"
#include "program/phrases.h"

namespace gabarito {

std::string BuildFolder::file_name(std::string_view extension) const {
  return program.file_name.substr(0, program.file_name.rfind('.')).append(extension);
}

void BuildFolder::write_all(std::span<const SourceFile> files) {
  for (const auto& [name, text] : files) write(std::string(name), text);
}

Outcome BuildFolder::require(const Words& command) {
  Outcome outcome = run(command);
  if (!outcome.succeeded()) refuse(command.front(), outcome, false);
  return outcome;
}

void BuildFolder::refuse(const std::string& tool, const Outcome& outcome, bool said_so) const {
  require_room();
  if (said_so && outcome.ending != Ending::kSignal) throw CompileError{verbatim(outcome.err)};
  if (outcome.ending == Ending::kCpuLimit || outcome.ending == Ending::kMemoryLimit) {
    throw CompileError{say::kToolOverran(kToolLimits.cpu_seconds, megabytes(kToolLimits.memory))};
  }
  const Text how =
      outcome.ending == Ending::kSignal ? say::kToolKilled(outcome.code) : say::kToolFailed();
  throw ResourceError(say::kToolBroke(tool, how, excerpt(outcome.out + outcome.err, 10, 10)));
}

}  // namespace gabarito
