// C and C++, with GCC.
#include "files/files.h"
#include "gabarito/error.h"
#include "process/machine.h"
#include "runner/phrases.h"
#include "runner/toolchain.h"
#include "text/format.h"
#include "text/search.h"

namespace gabarito {
namespace {

// "FILE:LINE:COLUMN: error", or "cc1plus: error" where GCC has lost the place, unlike "g++: fatal
// error: Killed". Quoted source is indented.
bool blames_the_program(std::string_view words) {
  return std::ranges::any_of(split(words, "\n"), [](std::string_view line) {
    const std::size_t error =
        std::min({line.find(": error: "), line.find(": fatal error: "), line.find(": Error: ")});
    if (line.starts_with(' ') || error == std::string_view::npos || error == 0) return false;
    const bool has_line = line[error - 1] >= '0' && line[error - 1] <= '9';
    const std::string_view speaker = line.substr(0, line.find(": error: "));
    return has_line || is_one_of(speaker, "cc1 cc1plus <built-in> <command-line>");
  });
}

// <format> is the part of C++20 that GCC 12 lacks, which is not the program's fault. Through
// <bits/stdc++.h>, a program may use it and never name it.
void require_format(const Workshop& shop, std::string_view errors) {
  constexpr int kFirstWithFormat = 13;
  const bool is_called =
      mentions(errors, {"‘format’ was not declared", "‘format’ is not a member of ‘std’"}) &&
      mentions(shop.program.source, {"format(\""});
  if (!is_called && !mentions(errors, {"fatal error: format: No such file"})) return;
  const int version = std::stoi(shop.require({"g++", "-dumpversion"}).out);
  if (version < kFirstWithFormat) throw ResourceError(say::kNoFormat(version));
}

// Most of a build goes to the parts of <bits/stdc++.h> that contest programs leave unused. One that
// does use them goes unchecked, so a sign of the likeliest leaves the header as it is.
void write_short_library(const Workshop& shop) {
  const std::filesystem::path folder = shop.folder / "short";
  if (mentions(shop.program.source,
               {"chrono", "random", "mt19937", "complex", "regex", "ranges", "format("}))
    return;
  std::string includes;
  for (const std::string_view header : split(
           "algorithm array bitset cassert cctype cfloat climits cmath cstdint cstdio cstdlib "
           "cstring ctime deque fstream functional iomanip iostream limits list map numeric queue "
           "set sstream stack string tuple unordered_map unordered_set vector",
           " ")) {
    includes += formatted("#include <{}>\n", header);
  }
  std::filesystem::create_directories(folder / "bits");
  write_file(folder / "bits/stdc++.h", includes);
}

// A confined linker cannot.
void make_executable(const Workshop& shop) {
  std::filesystem::permissions(shop.folder / "program", std::filesystem::perms{0755});
}

// Stops at undefined behaviour, with a trace in which the source's folder is "/program". It is not
// optimised, to be quick to build and exact about lines.
Runnable build_checked(const Workshop& shop, const std::string& compiler,
                       const std::string& standard, const std::string& source) {
  const std::string checks =
      "-fsanitize=bounds,null,return,signed-integer-overflow,integer-divide-by-zero,shift-exponent";
  write_short_library(shop);
  Words compile{compiler,   standard,   "-w",      "-g1", "-pipe",
                "-pthread", "-fno-pie", "-Ishort", checks};
  compile.insert(compile.end(),
                 {"-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS", "-c", source, "-o",
                  "program.o", "-fdebug-prefix-map=" + shop.folder.string() + "=/program"});
  if (shop.program.online_judge) compile.emplace_back("-DONLINE_JUDGE");
  if (shop.program.purpose == Purpose::kFaultCheck)
    compile.insert(compile.end(), {"-fsanitize=address", "-D_GLIBCXX_DEBUG"});
  shop.require(compile);
  // AddressSanitizer's library also traces an abort. With -no-pie it starts on every kernel.
  shop.require({compiler, "program.o", "-fsanitize=address", checks, "-no-pie", "-lm", "-pthread",
                "-o", "program"});
  make_executable(shop);

  // The stack and the heap run out, with a report, before the run is stopped from outside.
  const std::uint64_t memory = megabytes(shop.program.memory);
  Launch launch = shop.launch(
      {"sh", "-c", formatted("ulimit -s {}; exec \"$0\"", 1024 * memory), shop.folder / "program"});
  launch.environment["ASAN_OPTIONS"] = formatted(
      "detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
      "quarantine_size_mb=16:max_allocation_size_mb={}:soft_rss_limit_mb={}",
      memory, memory + 64);
  launch.environment["UBSAN_OPTIONS"] = "print_stacktrace=1";
  return {launch};
}

Runnable build(const Workshop& shop, const std::string& compiler, const std::string& standard,
               const std::string& source) {
  write_file(shop.folder / source, shop.program.source);
  const Purpose purpose = shop.program.purpose;
  if (purpose == Purpose::kFaultCheck || purpose == Purpose::kQuickFaultCheck)
    return build_checked(shop, compiler, standard, source);

  // With the clash protection, a huge local array is touched page by page, and meets the memory
  // limit before it crashes.
  Words compile{compiler, standard, "-O2", "-pipe", "-pthread", "-fstack-clash-protection"};
  compile.insert(compile.end(), {"-Wall", "-Wempty-body", "-Wimplicit-fallthrough",
                                 "-Wno-sign-compare", "-Wno-unused", "-Wunused-value"});
#ifdef __x86_64__
  compile.emplace_back("-mcmodel=medium");  // a static array past 2 GB is then MLE, not CE
#endif
  // In a trial, a variable with no first value must not happen to be 0.
  const bool for_trials = shop.program.purpose == Purpose::kTrials;
  if (for_trials) {
    write_short_library(shop);
    compile.insert(compile.end(), {"-O0", "-w", "-Ishort", "-ftrivial-auto-var-init=pattern"});
  }
  if (shop.program.online_judge) compile.emplace_back("-DONLINE_JUDGE");
  if (purpose == Purpose::kReturnCheck) compile.emplace_back("-fsanitize=return");
  compile.insert(compile.end(), {"-c", source, "-o", "program.o"});
  const Outcome compiled = shop.run(compile);
  if (mentions(compiled.err, {compiler + ": internal compiler error: File size limit exceeded"})) {
    require_room(shop.folder);
    throw CompileError{say::kTooLargeToBuild()};
  }
  if (!compiled.succeeded()) {
    if (shop.program.dialect == Dialect::kCpp) require_format(shop, compiled.err);
    shop.refuse(compiler, compiled, blames_the_program(compiled.err));
  }

  // A library of its own, so that it also sees the calls that the C++ library makes.
  const std::string watch = shop.folder / "watch.so";
  shop.require({compiler, "-O1", "-pipe", "-shared", "-fPIC", "-nodefaultlibs", "-xc",
                shop.add_support(for_trials ? "trials.c" : "watch.c"), "-ldl", "-lc", "-o", watch});
  const Outcome linked = shop.run({compiler, "program.o", "-Wl,--push-state,--no-as-needed", watch,
                                   "-Wl,--pop-state", "-lm", "-pthread", "-o", "program"});
  if (!linked.succeeded()) {
    shop.refuse(compiler, linked,
                mentions(linked.err, {": undefined reference to ", ": multiple definition of ",
                                      ": relocation truncated to fit"}));
  }
  make_executable(shop);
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
