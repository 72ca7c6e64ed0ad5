#include "cli/plan_argument.h"
#include "cli/present.h"

namespace gabarito {
namespace {

constexpr Flag kPlan{"--plan", "\"2 3 1\"", say::kPlanFlag};

Status run_score(Invocation& call) {
  const Problem& problem = call.problem();
  const Options options = call.options();
  const Plan plan = read_plan(call.arguments.required(kPlan), problem.name, options);
  const auto instance = problem.load(*call.open_input(), options);
  Report report{problem, call.input_name(), plan, instance->play(plan)};
  report.optimum = verify(*instance, instance->solve(options)).value;
  present(call, report);
  return kDone;
}

}  // namespace

Command score_command() {
  return {"score",
          say::kScoreOperands,
          2,
          say::kScore,
          with_solver_flags({kPlan, kReportFormat, kAll}),
          run_score};
}

}  // namespace gabarito
