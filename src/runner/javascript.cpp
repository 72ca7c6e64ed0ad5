// JavaScript, on Node.
#include "files/files.h"
#include "judge/dialect.h"
#include "runner/toolchain.h"
#include "system/memory.h"
#include "text/format.h"
#include "text/search.h"

namespace gabarito {
namespace {

// When in doubt it gets them, unless that would cost it its strict mode.
bool may_use_obi(const std::string& source) {
  const bool strict = mentions(source, {"use strict"});
  return mentions(strict ? bare_code(source, Dialect::kJavaScript) : source,
                  {"scanf", "printf", "fgets"});
}

// As at OBI, the program shares its scope with the eval that scanf assigns through. It stands on
// the first line, so that no line moves.
std::string with_obi(std::string source) {
  if (source.starts_with("#!")) source.replace(0, 2, "//");
  return "__obi((code) => eval(code)); " + source;
}

Runnable build_trials(const Workshop& shop, const std::string& node) {
  write_file(shop.folder / "package.json", R"({"type": "module"})");
  for (const char* name :
       {"node.js", "node_files.js", "node_input.js", "node_loop.js", "obi.js", "trials.js"})
    shop.add_support(name);
  return {shop.launch({node, "--stack-size=60000", shop.add_support("trials.mjs")})};
}

Runnable build_javascript(const Workshop& shop) {
  // Node itself is asked for, which saves the start-up of a version manager's shim.
  const std::string node =
      shop.require({"node", "-e", "process.stdout.write(process.execPath)"}).out;
  if (shop.program.purpose == Purpose::kTrials) return build_trials(shop, node);
  const std::string source = shop.file_name(".js");
  write_file(shop.start / source, shop.program.source);

  const auto check_as = [&](std::string_view type) {
    write_file(shop.start / "package.json", formatted(R"({{"type": "{}"}})", type));
    return shop.run({node, "--no-warnings", "--check", shop.start / source});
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
    if (checked.err.starts_with(shop.start.string()))
      checked.err.erase(0, shop.start.string().size() + 1);
    shop.refuse("node", checked, said_so);
  }

  const std::uint64_t memory = megabytes(shop.program.memory);
  Words command{node, formatted("--max-old-space-size={}", memory),
                formatted("--stack-size={}", std::min<std::uint64_t>(memory, 1024) * 1024 / 2)};
  if (may_use_obi(shop.program.source)) {
    write_file(shop.start / source, with_obi(shop.program.source));
    shop.add_support("obi.js");
    command.insert(command.end(), {"--require", shop.add_support("preload.cjs")});
  }
  command.push_back(source);
  return {.launch = shop.launch(command), .runtime_memory = 128 * kMegabyte};
}

}  // namespace

constexpr Toolchain kJavaScript{build_javascript, "console.log();\n"};

}  // namespace gabarito
