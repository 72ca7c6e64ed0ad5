#include "cli/invocation.h"

namespace gabarito {
namespace {

Status run_validate(Invocation& call) {
  const Problem& problem = call.problem();
  const auto source = call.open_input();
  try {
    StrictReader reader(*source);
    problem.validate(reader);
    reader.end_of_file();
  } catch (const InputError& error) {
    call.tell(error);
    return kNegativeVerdict;
  }
  call.console.write(formatted("{}\n", say::kValid.in(call.console.language())));
  return kDone;
}

}  // namespace

Command validate_command() {
  return {"validate", say::kProblemAndFile, 2, say::kValidate, {}, run_validate};
}

}  // namespace gabarito
