#include "cli/invocation.h"

#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "library/simd/dispatch.h"

namespace gabarito {
namespace {

constexpr Flag kThreads{"--threads", "N", say::kThreadsFlag};
constexpr Flag kMemory{"--memory", "512M", say::kMemoryFlag};
constexpr Flag kTimeLimit{"--time-limit", "S", say::kSearchTimeFlag};
constexpr Flag kIsa{"--isa", "portable|sse4|avx2|avx512|neon", say::kIsaFlag};

Isa to_isa(std::string_view name) {
  if (name == "portable") return Isa::kPortable;
  if (name == "sse4") return Isa::kSse4;
  if (name == "avx2") return Isa::kAvx2;
  if (name == "avx512") return Isa::kAvx512;
  return name == "neon" ? Isa::kNeon : Isa::kBest;
}

}  // namespace

std::vector<Flag> with_solver_flags(std::vector<Flag> flags) {
  flags.insert(flags.end(), {kThreads, kMemory, kTimeLimit, kIsa});
  return flags;
}

const Problem& Invocation::problem() const {
  if (const Problem* found = find_problem()) return *found;
  const std::string name = arguments.operands().empty() ? "" : arguments.operands()[0];
  std::vector<std::string_view> known;
  for (const Problem* problem : problems) known.push_back(problem->name);
  if (name.empty()) throw UsageError(say::kNoProblem(joined(known, ", ")));
  if (names_a_path()) throw UsageError(say::kOnlyBuiltIn(quote(name), joined(known, ", ")));
  throw UsageError(say::kUnknownProblem(quote(name), joined(known, ", ")));
}

const Problem* Invocation::find_problem() const {
  if (arguments.operands().empty() || arguments.operands()[0].empty()) return nullptr;
  const std::string& name = arguments.operands()[0];
  for (const Problem* problem : problems) {
    if (name == problem->name || std::ranges::count(problem->aliases, name) > 0) return problem;
  }
  return nullptr;
}

bool Invocation::names_a_path() const {
  if (arguments.operands().empty() || find_problem() != nullptr) return false;
  const std::filesystem::path path = arguments.operands().front();
  std::error_code missing;
  return path.has_parent_path() || path.has_extension() || std::filesystem::exists(path, missing);
}

void Invocation::forbid_solver_flags() const {
  for (const Flag& flag : with_solver_flags({})) arguments.forbid(flag, say::kForBuiltIn());
}

Progress Invocation::progress() const {
  return [this](const Text& task, double done) { console.progress(task, done); };
}

bool Invocation::reads_standard_input() const {
  return arguments.operands().size() < 2 || arguments.operands()[1] == "-";
}

std::unique_ptr<Source> Invocation::open_input() const {
  if (!reads_standard_input()) return std::make_unique<FileSource>(arguments.operands()[1]);
  if (::isatty(STDIN_FILENO) == 1) console.tell(say::kWaiting());
  return std::make_unique<FileSource>(STDIN_FILENO);
}

std::string Invocation::input_name() const {
  return reads_standard_input() ? "<stdin>" : arguments.operands()[1];
}

void Invocation::tell(const InputError& error) const {
  const auto [line, column] = error.position();
  console.tell(error.message(), formatted("{}:{}:{}", input_name(), line, column));
}

Options Invocation::options() const {
  const Options defaults;
  Options options{
      .isa = resolve(to_isa(arguments.text(kIsa, ""))),
      .threads = static_cast<unsigned>(arguments.whole(kThreads, 1, 1024, defaults.threads)),
      .memory = arguments.bytes(kMemory, defaults.memory),
      .time_limit =
          std::chrono::duration<double>(arguments.seconds(kTimeLimit, defaults.time_limit.count())),
      .on_note = [this](const Text& note) { console.tell(note); },
  };
  const bool typing = reads_standard_input() && ::isatty(STDIN_FILENO) == 1;
  if (!typing && ::isatty(STDERR_FILENO) == 1) {
    options.on_progress = progress();
  }
  return options;
}

std::string list_problems(Problems problems, Language language) {
  std::string text;
  for (const Problem* problem : problems) {
    std::vector<std::string_view> aliases(problem->aliases.begin(), problem->aliases.end());
    std::erase(aliases, "");
    text += formatted("{:<10}{}", problem->name, problem->title.in(language));
    if (!aliases.empty()) text += " (" + say::kAlso(joined(aliases, ", ")).in(language) + ")";
    text += '\n';
  }
  return text;
}

}  // namespace gabarito
