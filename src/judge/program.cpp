#include "judge/program.h"

#include <algorithm>

#include "gabarito/error.h"
#include "judge/phrases.h"
#include "process/executable.h"
#include "process/files.h"
#include "system/failure.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

using Words = std::vector<std::string>;

constexpr Limits kCompilerLimits{60, 120, 2048 * kMegabyte};
constexpr int kPythonTimeFactor = 5;
constexpr int kJavaTimeFactor = 3;
constexpr std::uint64_t kJavaOverhead = 256 * kMegabyte;

// A failed malloc would otherwise show only as a crash on the null pointer.
constexpr std::string_view kAllocationWatch = R"(#include <stdio.h>
static void *watch(void *block, size_t size) {
  if (!block && size) fputs("out of memory\n", stderr);
  return block;
}
void *__real_malloc(size_t), *__real_calloc(size_t, size_t);
void *__wrap_malloc(size_t size) { return watch(__real_malloc(size), size); }
void *__wrap_calloc(size_t n, size_t size) { return watch(__real_calloc(n, size), n && size); }
)";

// Checks the syntax, and names the interpreter itself: a version manager's shim would add its own
// start-up to every test.
constexpr std::string_view kPythonCheck = R"(import py_compile, sys
status = not py_compile.compile(sys.argv[1], "program.pyc")
print(sys.executable, end="")
sys.exit(status)
)";

std::string tool(const std::string& name) {
  if (const auto path = find_executable(name)) return *path;
  throw ResourceError(say::kMissingCompiler(name));
}

Outcome require_success(Outcome outcome) {
  if (outcome.succeeded()) return outcome;
  const bool spoke = outcome.ending == Ending::kExit || outcome.ending == Ending::kSignal;
  throw CompileError{spoke ? verbatim(outcome.err) : say::kCompilerOverran()};
}

Words compile_native(const std::string& compiler, const std::string& standard,
                     const fs::path& source, const fs::path& folder) {
  write_file(folder / "watch.c", kAllocationWatch);
  require_success(run({{tool(compiler), "-O2", "-c", "-xc", "watch.c"}, folder}, kCompilerLimits));
  Words command{tool(compiler),   standard, "-O2",      "-pipe",
                "-DONLINE_JUDGE", "-o",     "program",  source,
                "watch.o",        "-lm",    "-pthread", "-Wl,--wrap=malloc,--wrap=calloc"};
#ifdef __x86_64__
  command.emplace_back("-mcmodel=medium");  // a static array past 2 GB is then MLE, not CE
#endif
  require_success(run({command, folder}, kCompilerLimits));
  return {folder / "program"};
}

Words check_python(const fs::path& source, const fs::path& folder) {
  const Launch check{{tool("python3"), "-c", std::string(kPythonCheck), source}, folder};
  return {require_success(run(check, kCompilerLimits)).out, "-B", source};
}

// The class named as the file if it has a main method, or else the first that has.
std::string main_class(const fs::path& classes, const std::string& preferred) {
  constexpr std::string_view kMainName("\0\4main", 6);
  constexpr std::string_view kMainType = "([Ljava/lang/String;)V";
  std::vector<std::pair<bool, std::string>> found;
  for (const auto& entry : fs::recursive_directory_iterator(classes)) {
    const fs::path& file = entry.path();
    const std::string bytes = file.extension() == ".class" ? read_file(file) : "";
    if (bytes.find(kMainName) == std::string::npos) continue;
    if (bytes.find(kMainType) == std::string::npos) continue;
    found.emplace_back(file.stem() != preferred,
                       file.lexically_relative(classes).replace_extension());
  }
  if (found.empty()) throw CompileError{say::kNoMainClass()};
  return std::ranges::min(found).second;
}

// The file must be named after its public class, and javac is the one to ask what that is.
Words compile_java(const std::string& text, const Limits& limits, const fs::path& folder) {
  std::string name = "Main";
  const auto attempt = [&] {
    write_file(folder / (name + ".java"), text);
    return run(
        {{tool("javac"), "-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8",
          "-implicit:none", "-sourcepath", "classes", "-d", "classes", name + ".java"},
         folder},
        kCompilerLimits);
  };
  fs::create_directory(folder / "classes");
  Outcome outcome = attempt();
  constexpr std::string_view kAdvice = " is public, should be declared in a file named ";
  if (const auto end = outcome.err.find(kAdvice); end != std::string::npos) {
    const auto start = outcome.err.rfind(' ', end - 1) + 1;
    name = fs::path(outcome.err.substr(start, end - start)).filename();
    outcome = attempt();
  }
  require_success(outcome);
  const std::uint64_t heap = megabytes(limits.memory);
  return {tool("java"),
          formatted("-Xmx{}m", heap),
          formatted("-Xss{}m", std::min<std::uint64_t>(heap, 1024)),
          "-XX:+UseSerialGC",
          "-XX:-UsePerfData",
          "-cp",
          folder / "classes",
          main_class(folder / "classes", name)};
}

void allow(Limits& limits, int time_factor, std::uint64_t extra_memory) {
  limits = {limits.cpu_seconds * time_factor, limits.wall_seconds * time_factor,
            limits.memory + extra_memory};
}

}  // namespace

Program compile(const fs::path& source, const Limits& limits, const fs::path& folder) {
  const auto is = [&](std::initializer_list<std::string_view> endings) {
    return std::ranges::count(endings, source.extension().string()) > 0;
  };
  const fs::path path = fs::absolute(source);  // so that no name is taken for an option
  // Not in the braces below: GCC 12 destroys the nested aggregate twice if a later member throws.
  const std::string text = read_file(source);
  Program program{{.folder = folder / "work"}, limits, text};
  fs::create_directory(program.launch.folder);

  Words& command = program.launch.arguments;
  if (is({".c"})) {
    command = compile_native("gcc", "-std=gnu17", path, folder);
  } else if (is({".cpp", ".cc", ".cxx", ".c++", ".C", ".CPP"})) {
    command = compile_native("g++", "-std=gnu++20", path, folder);
  } else if (is({".py"})) {
    command = check_python(path, folder);
    allow(program.limits, kPythonTimeFactor, 0);
  } else if (is({".java"})) {
    command = compile_java(text, limits, folder);
    allow(program.limits, kJavaTimeFactor, kJavaOverhead);
  } else {
    throw UsageError(say::kUnknownLanguage(quote(source.string())));
  }
  return program;
}

Program from_command(std::vector<std::string> command, const Limits& limits) {
  const auto executable = find_executable(command.front());
  if (!executable) throw UsageError(say::kMissingCommand(quote(command.front())));
  command.front() = *executable;
  return {{command}, limits};
}

}  // namespace gabarito
