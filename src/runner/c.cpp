// C and C++, with GCC.
#include "files/files.h"
#include "process/machine.h"
#include "runner/phrases.h"
#include "runner/toolchain.h"
#include "text/format.h"
#include "text/search.h"

namespace gabarito {
namespace {

// "FILE:LINE:COLUMN: error", unlike "g++: fatal error: Killed". Quoted source is indented.
bool names_a_place(std::string_view words) {
  return std::ranges::any_of(split(words, "\n"), [](std::string_view line) {
    const std::size_t error =
        std::min({line.find(": error: "), line.find(": fatal error: "), line.find(": Error: ")});
    return !line.starts_with(' ') && error != std::string_view::npos && error > 0 &&
           line[error - 1] >= '0' && line[error - 1] <= '9';
  });
}

Runnable build(const Workshop& shop, const std::string& compiler, const std::string& standard,
               const std::string& source) {
  write_file(shop.folder / source, shop.program.source);
  // With the clash protection, a huge local array is touched page by page, and meets the memory
  // limit before it crashes.
  Words compile{compiler, standard, "-O2", "-pipe", "-pthread", "-fstack-clash-protection"};
#ifdef __x86_64__
  compile.emplace_back("-mcmodel=medium");  // a static array past 2 GB is then MLE, not CE
#endif
  if (shop.program.online_judge) compile.emplace_back("-DONLINE_JUDGE");
  if (shop.program.purpose == Purpose::kReturnCheck) compile.emplace_back("-fsanitize=return");
  compile.insert(compile.end(), {"-c", source, "-o", "program.o"});
  const Outcome compiled = shop.run(compile);
  if (mentions(compiled.err, {compiler + ": internal compiler error: File size limit exceeded"})) {
    require_room(shop.folder);
    throw CompileError{say::kTooLargeToBuild()};
  }
  if (!compiled.succeeded()) shop.refuse(compiler, compiled, names_a_place(compiled.err));

  // A library of its own, so that it also sees the calls that the C++ library makes.
  const std::string watch = shop.folder / "watch.so";
  shop.require({compiler, "-O1", "-pipe", "-shared", "-fPIC", "-nodefaultlibs", "-xc",
                shop.add_support("watch.c"), "-ldl", "-lc", "-o", watch});
  const Outcome linked = shop.run({compiler, "program.o", "-Wl,--push-state,--no-as-needed", watch,
                                   "-Wl,--pop-state", "-lm", "-pthread", "-o", "program"});
  if (!linked.succeeded()) {
    shop.refuse(compiler, linked,
                mentions(linked.err, {": undefined reference to ", ": multiple definition of ",
                                      ": relocation truncated to fit"}));
  }
  return {.launch = shop.launch({shop.folder / "program"}), .warnings = compiled.err};
}

}  // namespace

constexpr Toolchain kC{
    [](const Workshop& shop) { return build(shop, "gcc", "-std=gnu17", shop.file_name(".c")); },
    "#include <stdio.h>\nint main(void) { puts(\"\"); }\n"};

constexpr Toolchain kCpp{
    [](const Workshop& shop) { return build(shop, "g++", "-std=gnu++20", shop.file_name(".cpp")); },
    "#include <cstdio>\nint main() { delete new int; }\n"};

}  // namespace gabarito
