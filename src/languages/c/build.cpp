// With GCC.
#include "embedded/c_support.h"
#include "languages/c/c.h"
#include "languages/c/rules.h"
#include "library/text/search.h"
#include "program/syntax/syntax.h"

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

// Whether it is built to look for faults, and so need not be exactly what a contest would build.
bool is_for_search(const Program& program) {
  return program.purpose != Purpose::kVerdict && program.purpose != Purpose::kPart &&
         program.purpose != Purpose::kReturnCheck;
}

// In a search, it stands in for <bits/stdc++.h>, unless the source seems to use a part that it
// lacks.
std::optional<std::string> short_library(const Program& program) {
  if (!is_for_search(program) || mentions(program.source, {"chrono", "random", "mt19937", "complex",
                                                           "regex", "ranges", "format("}))
    return std::nullopt;
  std::string includes;
  for (const std::string_view header : split(
           "algorithm array bitset cassert cctype cfloat climits cmath cstdint cstdio cstdlib "
           "cstring ctime deque fstream functional iomanip iostream limits list map numeric queue "
           "set sstream stack string tuple unordered_map unordered_set vector",
           " ")) {
    includes += formatted("#include <{}>\n", header);
  }
  return includes;
}

// Those worth keeping compiled, of the headers that the source starts by including. Code, a pragma
// or a macro ahead of one could change what it means; in a search, only the last matters.
std::optional<std::string> opening_includes(const Program& program) {
  const std::string code = bare_code(program.source, program.language->grammar);
  std::size_t end = 0;
  while (code.compare(end, 13, " # include < ") == 0 && code.find(" > ", end) != std::string::npos)
    end = code.find(" > ", end) + 2;
  if (is_for_search(program)) end = std::min(code.find(" # define "), code.find(" # if"));
  const std::string_view opening = std::string_view(code).substr(0, end);
  if (mentions(opening, {" include < bits / stdc + + . h >"}))
    return short_library(program).value_or("#include <bits/stdc++.h>\n");
  if (mentions(opening, {" include < iostream >"})) return "#include <iostream>\n";
  return std::nullopt;
}

Words with(Words command, const Words& more) {
  append(command, more);
  return command;
}

// Into program.o. Most of a C++ build goes to the library's headers, so those are compiled once.
Outcome compile(BuildFolder& folder, const Words& options, const std::string& source) {
  const Program& program = folder.program;
  Words own{"-c", source, "-o", "program.o", "-fdebug-prefix-map=" + folder.path + "=/program"};
  own.emplace_back("--param=ggc-min-heapsize=400000");  // KB before GCC stops to collect garbage
  if (program.online_judge) own.emplace_back("-DONLINE_JUDGE");
  if (const auto library = short_library(program)) {
    folder.write("short/bits/stdc++.h", *library);
    own.emplace_back("-Ishort");
  }
  const auto includes = source.ends_with(".cpp") ? opening_includes(program) : std::nullopt;
  const auto kept =
      includes ? folder.shared({{"all.h", *includes}}, with(options, {"-xc++-header", "all.h"}))
               : std::nullopt;
  if (kept) {
    Outcome outcome = folder.run(with(with(options, {"-include", *kept + "/all.h"}), own));
    // A student reads the words of a plain build.
    const bool is_plain = is_for_search(program) || !mentions(outcome.err, {*kept});
    if (is_plain && !mentions(outcome.err, {"<command-line>: fatal", "internal compiler",
                                            "precompiled header", "PCH"}))
      return outcome;
  }
  return folder.run(with(options, own));
}

// Stops at undefined behaviour, with a trace in which the source's folder is "/program". It is not
// optimised, to be quick to build and exact about lines.
BuiltProgram build_checked(BuildFolder& folder, const std::string& compiler,
                           const std::string& standard, const std::string& source) {
  const std::string checks =
      "-fsanitize=bounds,null,return,signed-integer-overflow,integer-divide-by-zero,shift-exponent";
  Words options{compiler, standard, "-w", "-g1", "-pipe", "-pthread", "-fno-pie", checks};
  append(options, {"-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"});
  if (folder.program.purpose == Purpose::kFaultCheck)
    append(options, {"-fsanitize=address", "-D_GLIBCXX_DEBUG"});
  const Outcome compiled = compile(folder, options, source);
  if (!compiled.succeeded()) folder.refuse(compiler, compiled, false);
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
  Words options{compiler, standard, "-O2", "-pipe", "-pthread", "-fstack-clash-protection"};
  append(options, {"-Wall", "-Wempty-body", "-Wimplicit-fallthrough", "-Wno-sign-compare",
                   "-Wno-unused", "-Wunused-value"});
#ifdef __x86_64__
  options.emplace_back("-mcmodel=medium");  // a static array past 2 GB is then MLE, not CE
#endif
  // In a trial, a variable with no first value must not happen to be 0.
  const bool for_trials = folder.program.purpose == Purpose::kTrials;
  if (for_trials) append(options, {"-O0", "-w", "-ftrivial-auto-var-init=pattern"});
  if (purpose == Purpose::kReturnCheck) options.emplace_back("-fsanitize=return");
  const Outcome compiled = compile(folder, options, source);
  if (mentions(compiled.err, {compiler + ": internal compiler error: File size limit exceeded"})) {
    folder.require_room();
    throw CompileError{say::kTooLargeToBuild()};
  }
  if (!compiled.succeeded()) folder.refuse(compiler, compiled, blames_the_program(compiled.err));

  Words link{compiler, "program.o", "-lm", "-pthread", "-o", "program"};
  if (purpose != Purpose::kPart) {
    // A library of its own, so that it also sees the calls that the C++ library makes.
    Files support;
    for (const auto& [name, text] : embedded::c_support::kFiles) support.emplace(name, text);
    folder.make_once(support,
                     {compiler, "-O1", "-pipe", "-shared", "-fPIC", "-nodefaultlibs", "-xc",
                      for_trials ? "trials.c" : "watch.c", "-ldl", "-lc", "-o", "watch.so"});
    const std::string watch = folder.path_of("watch.so");
    link.insert(link.begin() + 2, {"-Wl,--push-state,--no-as-needed", watch, "-Wl,--pop-state"});
  }
  const Outcome linked = folder.run(link);
  if (!linked.succeeded()) {
    folder.refuse(compiler, linked,
                  mentions(linked.err, {": undefined reference to ", ": multiple definition of ",
                                        ": relocation truncated to fit"}));
  }
  BuiltProgram built{.command = {folder.path_of("program")}, .warnings = compiled.err};
  if (for_trials) built.environment["LD_BIND_NOW"] = "1";  // once, and not in every trial
  return built;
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
