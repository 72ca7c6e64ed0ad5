#pragma once

#include <string_view>
#include <vector>

#include "problem/answer_key.h"

namespace gabarito {

// From a list such as "0,30,70", or "equal". Throws UsageError unless there is a number for each
// group and they add up to 100.
void assign_points(std::vector<Group>& groups, std::string_view list);

// As it is shown: to two decimal places at most.
double rounded_points(double points);
// With a decimal comma in Portuguese.
Text points_text(double points);

}  // namespace gabarito
