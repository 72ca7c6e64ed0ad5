#include "package/export.h"

#include "cli/invocation.h"

namespace gabarito {
namespace {

constexpr Flag kOutput{"--output", "PATH", say::kOutputFlag, "-o"};

Status run(Invocation& call) {
  const Problem& problem = call.problem();
  export_package(problem, call.arguments.required(kOutput), call.arguments.has(kForce),
                 call.options());
  return kDone;
}

}  // namespace

Command export_command() {
  return {"export", say::kExportOperands, 1, say::kExport, {kOutput, kForce}, run};
}

}  // namespace gabarito
