#include <algorithm>

#include "cli/own_input.h"
#include "problem/given/phrases.h"

namespace gabarito {
namespace {

Status solve_by_its_parts(Invocation& call) {
  call.forbid_solver_flags();
  Subject subject(call);
  const Package& package = *subject.package();
  require_part(package.parts.solution.has_value(), say::kASolution);
  std::string input = read_own_input(call);
  if (!input.empty() && !input.ends_with('\n')) input += '\n';

  ProcessRunner runner = subject.runner();
  const bool can_validate =
      std::ranges::all_of(package.parts.validators, &Part::can_run, &Validator::part);
  if (const auto objection = can_validate ? objection_to(input, package, runner) : std::nullopt) {
    call.console.tell(*objection, call.input_name());
    return kBadUsage;
  }
  const Part& solution = *package.parts.solution;
  Outcome outcome = run_part(runner, solution, {package.files.job_for(input)}).result().front();
  if (!outcome.succeeded())
    throw PartFault(say::kSolutionFailed(quote(solution.path), how_it_ended(outcome),
                                         quoted_below(outcome.err)));
  package.files.take_output(outcome);
  call.console.write(outcome.out);
  return kDone;
}

Status run_solve(Invocation& call) {
  if (call.names_a_path()) return solve_by_its_parts(call);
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
