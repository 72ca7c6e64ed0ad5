#include "cli/present.h"

namespace gabarito {
namespace {

Status run_explain(Invocation& call) {
  const Problem& problem = call.problem();
  const Options options = call.options();
  const auto instance = problem.load(*call.open_input(), options);
  const Solution best = instance->solve(options);
  present(call, {problem, call.input_name(), best.plan, verify(*instance, best)});
  return kDone;
}

}  // namespace

Command explain_command() {
  return {
      "explain",  say::kProblemAndFile, 2, say::kExplain, with_solver_flags({kReportFormat, kAll}),
      run_explain};
}

}  // namespace gabarito
