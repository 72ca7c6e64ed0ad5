#include "embedded/python_support.h"
#include "languages/python/python.h"

namespace gabarito::python {
namespace {

BuiltProgram build(BuildFolder& folder) {
  constexpr int kSyntaxError = 65;  // as in check.py
  const Program& program = folder.program;
  const std::string source = folder.file_name(".py");
  folder.write_all(embedded::python_support::kFiles);
  folder.write("start/" + source,
               program.purpose == Purpose::kTrials ? folder.read("trials.py") : program.source);
  const Outcome checked = folder.run({"python3", "-I", "-S", "check.py", "start/" + source});
  if (!checked.succeeded()) folder.refuse("python3", checked, checked.code == kSyntaxError);

  // It names the interpreter itself, which saves the start-up of a version manager's shim.
  const bool checks = program.purpose == Purpose::kFaultCheck;
  const std::string starter = folder.path_of(checks ? "limit_memory.py" : "fork_server.py");
  return {.command = {checked.out, "-B", starter, source, std::to_string(program.memory)},
          .environment = {{"PYTHONHASHSEED", "0"}},  // or each server would order sets its own way
          .forks = !checks};
}

}  // namespace

Toolchain toolchain() {
  return {
      .build = build,
      .right_program = "print()\n",
      .locate =
          [](const std::string& tool, const auto& ask) {
            return ask({tool, "-I", "-c", "import sys; print(sys.executable)"}, "");
          },
      .settings =
          "PYTHONPATH PYTHONINSPECT PYTHONOPTIMIZE PYTHONWARNINGS PYTHONIOENCODING PYTHON_COLORS "
          "PYTHONUNBUFFERED",
      .configuration = "python",
      .checks = Toolchain::Checks::kMemory};
}

}  // namespace gabarito::python
