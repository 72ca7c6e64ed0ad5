#include "files/files.h"
#include "runner/toolchain.h"

namespace gabarito {
namespace {

Runnable build_python(const Workshop& shop) {
  constexpr int kSyntaxError = 65;  // as in check.py
  const std::string source = shop.file_name(".py");
  write_file(shop.start / source, shop.program.purpose == Purpose::kTrials
                                      ? read_file(shop.add_support("trials.py"))
                                      : shop.program.source);
  const Outcome checked =
      shop.run({"python3", "-I", shop.add_support("check.py"), shop.start / source});
  if (!checked.succeeded()) shop.refuse("python3", checked, checked.code == kSyntaxError);

  const std::string memory = std::to_string(shop.program.memory);
  if (shop.program.purpose == Purpose::kFaultCheck) {
    return {shop.launch({checked.out, "-B", shop.add_support("limit_memory.py"), source, memory})};
  }

  // It names the interpreter itself, which saves the start-up of a version manager's shim.
  Runnable runnable{.launch = shop.launch(
                        {checked.out, "-B", shop.add_support("fork_server.py"), source, memory}),
                    .forks = true};
  runnable.launch.environment["PYTHONHASHSEED"] =
      "0";  // or each server would order sets its own way
  return runnable;
}

}  // namespace

constexpr Toolchain kPython{build_python, "print()\n"};

}  // namespace gabarito
