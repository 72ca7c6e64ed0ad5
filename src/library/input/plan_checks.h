#pragma once

#include <cstddef>

#include "gabarito/plan.h"
#include "library/input/field.h"

// Each of these throws PlanError.
namespace gabarito {

void check_length(const Plan& plan, std::size_t length, const Phrase& shape);
void check_entry(const Plan& plan, std::size_t index, const Field& field);
// The entries from `first` on are distinct values of `field`.
void check_each_once(const Plan& plan, std::size_t first, const Field& field);

}  // namespace gabarito
