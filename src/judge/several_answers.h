#pragma once

#include <optional>

#include "judge/advice.h"
#include "judge/series.h"

namespace gabarito {

// Given tests hold one answer each, and cannot tell whether the problem takes others. This says so
// if the series ended in an output that looks like another right answer.
std::optional<Advice> suspect_another_answer(const AnswerKey& key, const Series& series);

}  // namespace gabarito
