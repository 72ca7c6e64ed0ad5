#include "runner/installation.h"

#include <map>

#include "process/executable.h"
#include "process/run.h"
#include "runner/toolchain.h"
#include "system/environment.h"
#include "text/search.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

bool is_compiler(const fs::path& tool) { return is_one_of(tool.filename().string(), "gcc g++"); }

// Asked unconfined, and far from any student's file. A tool that does not say will have the chance
// to fail in its own words.
fs::path ask_where_it_is(const Launch& launch) {
  const fs::path tool = launch.arguments.front();
  const std::string name = tool.filename();
  const auto ask = [&](const Words& command, std::string_view label) -> fs::path {
    const Outcome outcome = run({command, "/", launch.environment}, kToolLimits);
    const std::string words = outcome.out + "\n" + outcome.err;
    for (const std::string_view line : split(words, "\n")) {
      if (line.starts_with(label)) return line.substr(label.size());
    }
    return {};
  };
  fs::path said;
  if (is_compiler(tool)) said = ask({tool, "-v"}, "COLLECT_GCC=");
  if (name == "python3") said = ask({tool, "-I", "-c", "import sys; print(sys.executable)"}, "");
  if (name == "node") said = ask({tool, "-p", "process.execPath"}, "");
  if (const fs::path java = tool.parent_path() / "java"; name.starts_with("java") && exists(java))
    said = ask({java, "-XshowSettings:properties", "-version"}, "    java.home = ") / "bin" / name;
  return said.is_absolute() && fs::exists(said) ? said : tool;
}

void lend_with_its_libraries(const fs::path& tool, Confinement& confinement) {
  if (is_installed(tool)) return;
  confinement.readable.push_back(tool);
  const fs::path prefix = tool.parent_path().parent_path();
  std::error_code missing;
  if (prefix == "/" || fs::equivalent(prefix, environment("HOME"), missing)) return;
  for (const fs::path& part : fs::directory_iterator(prefix, missing)) {
    const std::string name = part.filename();
    // A compiler's own C library is in a folder such as x86_64-conda-linux-gnu.
    if (is_one_of(name, "bin lib lib64 libexec include conf jre") || name.ends_with("-linux-gnu"))
      confinement.readable.push_back(part);
  }
}

}  // namespace

void lend_installation(Launch& launch, Confinement& confinement) {
  std::string& tool = launch.arguments.front();
  const fs::path file = fs::canonical(tool);
  const bool is_script = static_bytes(file) == 0;
  if (is_installed(tool) && is_installed(file) && !is_script) return;
  static std::map<std::string, fs::path> known;
  if (!known.contains(tool)) known[tool] = fs::canonical(ask_where_it_is(launch));
  const fs::path real = known[tool];
  lend_with_its_libraries(real, confinement);
  // A script around a compiler may give it options that it needs.
  tool = is_script && is_compiler(tool) ? file : real;
  if (!is_installed(tool)) confinement.readable.emplace_back(tool);
}

}  // namespace gabarito
