#pragma once

#include "problem/inputs.h"

// Reductions that suit more than one problem.
namespace gabarito {

// These leave at least one.
void drop_rows(Grid& grid, const StillFails& still_fails);
void drop_columns(Grid& grid, const StillFails& still_fails);

// For cells that may hold anything from 0 up to their present value.
void lower_values(Grid& grid, const StillFails& still_fails);

// Makes `change` to a copy, and keeps it if that differs and still fails.
bool try_change(Grid& grid, const StillFails& still_fails,
                const std::function<void(Grid&)>& change);

}  // namespace gabarito
