#pragma once

#include <optional>
#include <string>
#include <vector>

#include "class/handout/handout.h"
#include "cli/invocation.h"
#include "host/files/disk_cache.h"
#include "host/runner/process_runner.h"
#include "week/list/list.h"

namespace gabarito {

constexpr Flag kCpuTime{"--time-limit", "S", say::kCpuFlag};
constexpr Flag kRunMemory{"--memory", "256M", say::kJudgeMemoryFlag};
constexpr Flag kTolerance{"--tolerance", "1e-6", say::kToleranceFlag};
constexpr Flag kPoints{"--points", "0,30,70", say::kPointsFlag};
constexpr Flag kOwnSolution{"--solution", "FILE", say::kOwnSolutionFlag};
constexpr Flag kOwnGenerator{"--generator", "FILE", say::kOwnGeneratorFlag};
constexpr Flag kOwnChecker{"--checker", "FILE", say::kOwnCheckerFlag};
constexpr Flag kShowFix{"--show-fix", "", say::kShowFixFlag};
constexpr Flag kNoSandbox{"--no-sandbox", "", say::kNoSandboxFlag};
constexpr Flag kWorksheet{"--worksheet", "FILE", say::kWorksheetFlag};
constexpr Flag kFeedback{"--feedback", "FILE", say::kFeedbackFlag};

// The problem that a command is about, and all that it takes to run its parts. The first operand
// names it: a built-in one, or else a path. Those flags override its limits, points and parts.
class Subject {
 public:
  enum class Kind { kProblem, kList };  // which may be a list of one

  // With a solution and a generator, a command that has only the `later_operands` needs no name.
  explicit Subject(const Invocation& call, std::size_t later_operands = 0,
                   Kind kind = Kind::kProblem);

  // The operands after its name.
  const std::vector<std::string>& operands() const { return operands_; }
  // Null for a built-in one.
  const Package* package() const {
    return list_.problems[0].package ? &*list_.problems[0].package : nullptr;
  }
  const ProblemList& list() const { return list_; }

  // Whether this file is the problem, or a part that a flag gives.
  bool is_made_of(const std::string& file) const;
  // A program is not measured against itself, where the problem can do without it. False if it is.
  bool set_apart(const std::string& program);

  // It hides the problem, its cache and the operands.
  const Sandbox& sandbox();
  Cache& cache() { return cache_; }
  ProcessRunner runner() { return {usual_width(), sandbox(), cache_}; }
  static std::size_t usual_width();

  // These may run its parts. The key lasts as long as this does.
  AnswerKey answer_key();
  const ProblemList& list_with_keys();
  Handout handout();

 private:
  AnswerKey answer_key_from(const Package& package);

  const Invocation& call_;
  std::vector<std::string> operands_;
  std::optional<std::string> path_;
  DiskCache cache_;
  ProblemList list_;
  std::optional<Sandbox> sandbox_;
};

bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other);

// For a part that a command cannot do without. Throws UsageError.
void require_part(bool is_there, const Phrase& part);

}  // namespace gabarito
