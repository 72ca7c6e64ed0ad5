// On Node.
#include "embedded/javascript_support.h"
#include "languages/javascript/javascript.h"
#include "library/text/search.h"

namespace gabarito::javascript {
namespace {

// Whether to give it OBI's scanf and printf. That ends strict mode, so a strict one must use them.
bool may_use_obi(const std::string& source) {
  const bool strict = mentions(source, {"use strict"});
  return mentions(strict ? bare_code(source, language().grammar) : source,
                  {"scanf", "printf", "fgets"});
}

// As at OBI, the program shares its scope with the eval that scanf assigns through. It stands on
// the first line, so that no line moves.
std::string with_obi(std::string source) {
  if (source.starts_with("#!")) source.replace(0, 2, "//");
  return "__obi((code) => eval(code)); " + source;
}

BuiltProgram build(BuildFolder& folder) {
  // Node itself is asked for, which saves the start-up of a version manager's shim.
  const std::string node =
      folder.require({"node", "-e", "process.stdout.write(process.execPath)"}).out;
  folder.write_all(embedded::javascript_support::kFiles);
  if (folder.program.purpose == Purpose::kTrials) {
    folder.write("package.json", R"({"type": "module"})");
    return {{node, "--stack-size=60000", folder.path_of("trials.mjs")}};
  }
  const std::string source = folder.file_name(".js");
  const std::string start = folder.path_of("start/");
  folder.write("start/" + source, folder.program.source);

  const auto check_as = [&](std::string_view type) {
    folder.write("start/package.json", formatted(R"({{"type": "{}"}})", type));
    return folder.run({node, "--no-warnings", "--check", start + source});
  };
  Outcome checked = check_as("commonjs");
  if (!checked.succeeded()) {
    const bool has_imports = mentions(checked.err, {"SyntaxError: Cannot use import statement"});
    if (Outcome as_module = check_as("module"); has_imports || as_module.succeeded())
      checked = as_module;
  }
  if (!checked.succeeded()) {
    const bool said_so = mentions(checked.err, {"\nSyntaxError: "});
    checked.err.erase(std::min(checked.err.rfind("\n    at ", checked.err.find("node:internal")),
                               checked.err.size()));
    if (checked.err.starts_with(start)) checked.err.erase(0, start.size());
    folder.refuse("node", checked, said_so);
  }

  const std::uint64_t memory = megabytes(folder.program.memory);
  Words command{node, formatted("--max-old-space-size={}", memory),
                formatted("--stack-size={}", std::min<std::uint64_t>(memory, 1024) * 1024 / 2)};
  if (may_use_obi(folder.program.source)) {
    folder.write("start/" + source, with_obi(folder.program.source));
    command.insert(command.end(), {"--require", folder.path_of("preload.cjs")});
  }
  command.push_back(source);
  return {.command = command, .runtime_memory = 128 * kMegabyte};
}

}  // namespace

Toolchain toolchain() {
  return {.build = build,
          .right_program = "console.log();\n",
          .locate =
              [](const std::string& tool, const auto& ask) {
                return ask({tool, "-p", "process.execPath"}, "");
              },
          // Reading the certificates doubles the time of every start.
          .settings = "NODE_OPTIONS NODE_PATH NODE_EXTRA_CA_CERTS"};
}

}  // namespace gabarito::javascript
