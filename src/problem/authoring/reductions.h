#pragma once

#include "problem/authoring/inputs.h"

// Reductions that suit more than one problem.
namespace gabarito {

// These cut out halves, then quarters, and so on. They leave at least one.
bool drop_rows(Grid& grid, std::size_t index);
bool drop_columns(Grid& grid, std::size_t index);

// For cells that may hold anything from 0 up to their present value.
bool lower_values(Grid& grid, std::size_t index);

}  // namespace gabarito
