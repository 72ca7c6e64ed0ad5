// Where in the program the time goes, from a profile of it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "causes/rules/growth.h"

namespace gabarito {

struct Share {
  const Node* node;  // a statement or a condition
  double fraction;
};

// Where the time goes in the first `seconds` of a run, two at most. The shares add up to 1. Empty
// if it cannot be measured.
Task<std::vector<Share>> profile(const Evidence& evidence, const std::string& input,
                                 double seconds);

// The loop or recursive function that takes most of the time, with that of the functions that it
// calls; or else a single statement that does.
std::optional<Share> hot_spot(const Evidence& evidence, const std::vector<Share>& shares,
                              Growth::Kind growth);

// The statement with the greatest share among those that have a part that passes the test, but
// with the share of them all.
std::optional<Share> time_spent_on(const Syntax& syntax, const std::vector<Share>& shares,
                                   const std::function<bool(const Node&)>& test);

}  // namespace gabarito
