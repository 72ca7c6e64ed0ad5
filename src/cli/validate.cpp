#include "cli/own_input.h"
#include "problem/given/phrases.h"

namespace gabarito {
namespace {

bool passes_its_validators(Invocation& call) {
  Subject subject(call);
  require_part(!subject.package()->parts.validators.empty(), say::kAValidator);
  const std::string input = read_own_input(call);
  ProcessRunner runner = subject.runner();
  const std::optional<Text> objection = objection_to(input, *subject.package(), runner);
  if (objection) call.console.tell(*objection, call.input_name());
  return !objection;
}

bool passes_strict_reading(Invocation& call) {
  const Problem& problem = call.problem();
  const auto source = call.open_input();
  try {
    StrictReader reader(*source);
    problem.validate(reader);
    reader.end_of_file();
    return true;
  } catch (const InputError& error) {
    call.tell(error);
    return false;
  }
}

Status run_validate(Invocation& call) {
  if (!(call.names_a_path() ? passes_its_validators : passes_strict_reading)(call))
    return kNegativeVerdict;
  call.console.write(formatted("{}\n", say::kValid.in(call.console.language())));
  return kDone;
}

}  // namespace

Command validate_command() {
  return {"validate", say::kProblemAndFile, 2, say::kValidate, {}, run_validate};
}

}  // namespace gabarito
