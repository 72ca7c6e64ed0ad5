#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "judge/advice.h"
#include "judge/series.h"

namespace gabarito {

constexpr std::string_view kTooSlow = "too-slow";

// For a program that passed many tests and then used up its time on a larger one: that, and what
// the problem's sizes ask for. `tests` ends with the failure.
std::optional<Advice> too_slow(const AnswerKey& key, const std::vector<TestResult>& tests,
                               const Failure& failure);

}  // namespace gabarito
