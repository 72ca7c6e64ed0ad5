#include "cli/subject.h"

namespace gabarito {
namespace {

constexpr Flag kSolution{"--solution", "cpp|py", say::kSolutionFlag};
constexpr Flag kStatementFormat{"--format", "text|html", say::kStatementFormatFlag};

Status run_show(Invocation& call) {
  const bool html = call.arguments.text(kStatementFormat, "text") == "html";
  Console& console = call.console;
  if (call.arguments.has(kSolution)) {
    if (html) call.arguments.forbid(kStatementFormat, say::kNotWith(kSolution.name));
    if (call.names_a_path()) call.arguments.forbid(kSolution, say::kForBuiltIn());
    console.write(call.problem().commented_file("accepted." + call.arguments.required(kSolution),
                                                console.language()));
  } else if (call.arguments.operands().empty() && !html) {
    console.write(list_problems(call.problems, console.language()));
  } else {
    const Handout handout = Subject(call).handout();
    console.write(html ? handout.html({console.language()}) : handout.text(console.style()));
  }
  return kDone;
}

}  // namespace

Command show_command() {
  return {"show", say::kMaybeProblem, 1, say::kShow, {kStatementFormat, kSolution}, run_show};
}

}  // namespace gabarito
