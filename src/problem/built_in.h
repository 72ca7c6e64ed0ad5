#pragma once

#include "problem/answer_key.h"

namespace gabarito {

// It has every part: its generators give the inputs, and its solver the answers.
AnswerKey answer_key_of(const Problem& problem, const Overrides& overrides = {});

}  // namespace gabarito
