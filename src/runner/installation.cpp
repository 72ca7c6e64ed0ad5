#include "runner/installation.h"

#include <map>

#include "gabarito/error.h"
#include "judge/excerpt.h"
#include "process/run.h"
#include "process/sandbox.h"
#include "runner/phrases.h"
#include "runner/toolchain.h"
#include "system/environment.h"
#include "text/search.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

// Asked outside the sandbox, and far from any student's file.
fs::path ask_where_it_is(const Launch& launch) {
  fs::path tool = launch.arguments.front();
  const std::string name = tool.filename();
  const auto ask = [&](const Words& command) {
    Outcome outcome = run({command, "/", launch.environment}, kToolLimits);
    if (outcome.succeeded()) return outcome;
    throw ResourceError(say::kToolBroke(name, say::kToolFailed, excerpt(outcome.err, 10, 10)));
  };
  if (name == "python3")
    return ask({tool, "-I", "-c", "import sys; print(end=sys.executable)"}).out;
  if (name == "node") return ask({tool, "-e", "process.stdout.write(process.execPath)"}).out;
  if (!name.starts_with("java") || !fs::exists(tool.parent_path() / "java")) return tool;
  constexpr std::string_view kHome = "    java.home = ";
  const Outcome settings =
      ask({tool.parent_path() / "java", "-XshowSettings:properties", "-version"});
  for (const std::string_view line : split(settings.err, "\n")) {
    if (line.starts_with(kHome)) return fs::path(line.substr(kHome.size())) / "bin" / name;
  }
  return tool;
}

}  // namespace

void lend_installation(Launch& launch) {
  std::string& tool = launch.arguments.front();
  if (is_installed(tool) && is_installed(fs::canonical(tool))) return;
  static std::map<std::string, fs::path> known;
  if (!known.contains(tool)) known[tool] = fs::canonical(ask_where_it_is(launch));
  const fs::path real = known[tool];
  tool = real;
  if (is_installed(real)) return;

  std::vector<fs::path>& readable = launch.confinement.value().readable;
  readable.push_back(real);
  const fs::path prefix = real.parent_path().parent_path();
  std::error_code no_home;
  if (prefix == "/" || fs::equivalent(prefix, environment("HOME"), no_home)) return;
  for (const char* part : {"lib", "lib64", "libexec", "include", "conf"})
    readable.push_back(prefix / part);
}

}  // namespace gabarito
