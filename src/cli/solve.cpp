#include "cli/invocation.h"

namespace gabarito {
namespace {

Status run_solve(Invocation& call) {
  const Problem& problem = call.problem();
  const Options options = call.options();
  call.console.write(formatted("{}\n", problem.solve(*call.open_input(), options)));
  return kDone;
}

}  // namespace

Command solve_command() {
  return {"solve", say::kProblemAndFile, 2, say::kSolve, with_solver_flags({}), run_solve};
}

}  // namespace gabarito
