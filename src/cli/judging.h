#pragma once

#include <filesystem>
#include <vector>

#include "cli/invocation.h"
#include "problem/answer_key.h"

// What judge and grade have in common.
namespace gabarito {

constexpr Flag kCpuTime{"--time-limit", "S", say::kCpuFlag};
constexpr Flag kRunMemory{"--memory", "256M", say::kJudgeMemoryFlag};
constexpr Flag kTolerance{"--tolerance", "1e-6", say::kToleranceFlag};
constexpr Flag kPoints{"--points", "0,30,70", say::kPointsFlag};
constexpr Flag kShowFix{"--show-fix", "", say::kShowFixFlag};
constexpr Flag kNoSandbox{"--no-sandbox", "", say::kNoSandboxFlag};

// The first operand: a built-in problem, or else the path of some tests. The flags override its
// limits, tolerance and points.
AnswerKey answer_key_of(const Invocation& call);

// The operands that are paths, which a confined program must not see.
std::vector<std::filesystem::path> secrets_of(const Invocation& call);

}  // namespace gabarito
