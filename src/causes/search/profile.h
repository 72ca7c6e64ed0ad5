#pragma once

#include <string>
#include <vector>

#include "program/runner.h"
#include "program/syntax/syntax.h"

namespace gabarito {

struct Share {
  const Node* node;  // a statement or a condition
  double fraction;
};

// Where the time goes in the first `seconds` of a run, two at most. The shares add up to 1. Empty
// if it cannot be measured.
Task<std::vector<Share>> profile(const Syntax& syntax, const Program& program, Runner& runner,
                                 const std::string& input, double seconds);

}  // namespace gabarito
