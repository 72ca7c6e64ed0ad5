#include "cli/invocation.h"
#include "problem/render/statement.h"

namespace gabarito {
namespace {

constexpr Flag kSolution{"--solution", "cpp|py", say::kSolutionFlag};
constexpr Flag kStatementFormat{"--format", "text|html", say::kStatementFormatFlag};

Status run_show(Invocation& call) {
  const bool html = call.arguments.text(kStatementFormat, "text") == "html";
  if (call.arguments.has(kSolution)) {
    if (html) call.arguments.forbid(kStatementFormat, say::kNotWith(kSolution.name));
    call.console.write(call.problem().commented_file(
        "accepted." + call.arguments.required(kSolution), call.console.language()));
  } else if (html) {
    call.console.write(statement_html(call.problem(), {call.console.language()}));
  } else if (call.arguments.operands().empty()) {
    call.console.write(list_problems(call.problems, call.console.language()));
  } else {
    call.console.write(statement_text(call.problem(), call.console.style()));
  }
  return kDone;
}

}  // namespace

Command show_command() {
  return {"show", say::kMaybeProblem, 1, say::kShow, {kStatementFormat, kSolution}, run_show};
}

}  // namespace gabarito
