// With GCC.
#include "embedded/c_support.h"
#include "languages/c/c.h"
#include "languages/c/rules.h"
#include "library/text/search.h"

namespace gabarito::c {
namespace {

// An error that has a line, or "cc1plus: error" where GCC has lost it, unlike "g++: fatal error:
// Killed".
bool blames_the_program(std::string_view words) {
  return std::ranges::any_of(read_compiler_lines(words), [](const CompilerLine& said) {
    return said.is_error && (place_in(said.place).line > 0 ||
                             (is_one_of(said.place, "cc1 cc1plus <built-in> <command-line>") &&
                              !mentions(said.words, {": fatal error: "})));
  });
}

// Most of a build goes to the parts of <bits/stdc++.h> that contest programs leave unused. So a
// shorter header stands in for it, unless the source seems to use a part that this one lacks.
void write_short_library(BuildFolder& folder) {
  if (mentions(folder.program.source,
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
  folder.write("short/bits/stdc++.h", includes);
}

// Where many programs are built, the whole <bits/stdc++.h> is compiled once. Only a build that has
// nothing to say is taken from that, so a student reads the words of the plain one.
Outcome compile_source(BuildFolder& folder, const Words& compiler, const std::string& source) {
  const auto with = [&](const Words& more) {
    Words command = compiler;
    append(command, more);
    return command;
  };
  if (folder.program.purpose == Purpose::kVerdict && source.ends_with(".cpp") &&
      mentions(folder.program.source, {"bits/stdc++.h"})) {
    const auto headers =
        folder.shared_work({{"all.in", "#include <bits/stdc++.h>\n"},
                            {"bits/stdc++.h", "#include_next <bits/stdc++.h>\n"}},
                           with({"-xc++-header", "all.in", "-o", "bits/stdc++.h.gch"}));
    if (headers) {
      Outcome quick = folder.run(with({"-isystem", *headers, "-c", source, "-o", "program.o"}));
      if (quick.succeeded() && quick.err.empty()) return quick;
    }
  }
  return folder.run(with({"-c", source, "-o", "program.o"}));
}

// Stops at undefined behaviour, with a trace in which the source's folder is "/program". It is not
// optimised, to be quick to build and exact about lines.
BuiltProgram build_checked(BuildFolder& folder, const std::string& compiler,
                           const std::string& standard, const std::string& source) {
  const std::string checks =
      "-fsanitize=bounds,null,return,signed-integer-overflow,integer-divide-by-zero,shift-exponent";
  write_short_library(folder);
  Words compile{compiler,   standard,   "-w",      "-g1", "-pipe",
                "-pthread", "-fno-pie", "-Ishort", checks};
  compile.insert(compile.end(),
                 {"-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS", "-c", source, "-o",
                  "program.o", "-fdebug-prefix-map=" + folder.path + "=/program"});
  if (folder.program.online_judge) compile.emplace_back("-DONLINE_JUDGE");
  if (folder.program.purpose == Purpose::kFaultCheck)
    compile.insert(compile.end(), {"-fsanitize=address", "-D_GLIBCXX_DEBUG"});
  folder.require(compile);
  // AddressSanitizer's library also traces an abort. With -no-pie it starts on every kernel.
  folder.require({compiler, "program.o", "-fsanitize=address", checks, "-no-pie", "-lm", "-pthread",
                  "-o", "program"});

  // The stack and the heap run out, with a report, before the run is stopped from outside.
  const std::uint64_t memory = megabytes(folder.program.memory);
  BuiltProgram built{.command = {folder.path_of("program")}, .stack = folder.program.memory};
  built.environment["ASAN_OPTIONS"] = formatted(
      "detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
      "quarantine_size_mb=16:max_allocation_size_mb={}:soft_rss_limit_mb={}",
      memory, memory + 64);
  built.environment["UBSAN_OPTIONS"] = "print_stacktrace=1";
  return built;
}

}  // namespace

BuiltProgram build_with(BuildFolder& folder, const std::string& compiler,
                        const std::string& standard, const std::string& source) {
  folder.write(source, folder.program.source);
  const Purpose purpose = folder.program.purpose;
  if (purpose == Purpose::kFaultCheck || purpose == Purpose::kQuickFaultCheck)
    return build_checked(folder, compiler, standard, source);

  // With the clash protection, a huge local array is touched page by page, and meets the memory
  // limit before it crashes.
  Words compile{compiler, standard, "-O2", "-pipe", "-pthread", "-fstack-clash-protection"};
  compile.insert(compile.end(), {"-Wall", "-Wempty-body", "-Wimplicit-fallthrough",
                                 "-Wno-sign-compare", "-Wno-unused", "-Wunused-value"});
#ifdef __x86_64__
  compile.emplace_back("-mcmodel=medium");  // a static array past 2 GB is then MLE, not CE
#endif
  // In a trial, a variable with no first value must not happen to be 0.
  const bool for_trials = folder.program.purpose == Purpose::kTrials;
  if (for_trials) {
    write_short_library(folder);
    compile.insert(compile.end(), {"-O0", "-w", "-Ishort", "-ftrivial-auto-var-init=pattern"});
  }
  if (folder.program.online_judge) compile.emplace_back("-DONLINE_JUDGE");
  if (purpose == Purpose::kReturnCheck) compile.emplace_back("-fsanitize=return");
  const Outcome compiled = compile_source(folder, compile, source);
  if (mentions(compiled.err, {compiler + ": internal compiler error: File size limit exceeded"})) {
    folder.require_room();
    throw CompileError{say::kTooLargeToBuild()};
  }
  if (!compiled.succeeded()) folder.refuse(compiler, compiled, blames_the_program(compiled.err));

  Words link{compiler, "program.o", "-lm", "-pthread", "-o", "program"};
  if (purpose != Purpose::kPart) {
    // A library of its own, so that it also sees the calls that the C++ library makes.
    const std::string watch = folder.path_of("watch.so");
    folder.write_all(embedded::c_support::kFiles);
    folder.require({compiler, "-O1", "-pipe", "-shared", "-fPIC", "-nodefaultlibs", "-xc",
                    for_trials ? "trials.c" : "watch.c", "-ldl", "-lc", "-o", watch});
    link.insert(link.begin() + 2, {"-Wl,--push-state,--no-as-needed", watch, "-Wl,--pop-state"});
  }
  const Outcome linked = folder.run(link);
  if (!linked.succeeded()) {
    folder.refuse(compiler, linked,
                  mentions(linked.err, {": undefined reference to ", ": multiple definition of ",
                                        ": relocation truncated to fit"}));
  }
  return {.command = {folder.path_of("program")}, .warnings = compiled.err};
}

Toolchain toolchain() {
  return {.build =
              [](BuildFolder& folder) {
                return build_with(folder, "gcc", "-std=gnu17", folder.file_name(".c"));
              },
          .right_program = "#include <stdio.h>\nint main(void) { puts(\"\"); }\n",
          .locate =
              [](const std::string& tool, const auto& ask) {
                return ask({tool, "-v"}, "COLLECT_GCC=");
              },
          .keeps_wrapper = true,
          .settings = "CPATH",
          .checks = Toolchain::Checks::kAll,
          .main_gives_status = true};
}

}  // namespace gabarito::c
