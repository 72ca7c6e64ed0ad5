#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gabarito/error.h"
#include "gabarito/options.h"
#include "gabarito/plan.h"
#include "gabarito/source.h"

// The tower of dice, stacked in the order given. A plan is the one value that faces the table.
namespace gabarito::dice {

// Faces A to F, a permutation of 1 to 6. Opposite faces are A-F, B-D and C-E.
using Die = std::array<std::uint8_t, 6>;
// From 1 to 10^9 dice, the bottom one first.
using Dice = std::vector<Die>;

// Throws ResourceError if the dice and a plan for them would not fit in the options' memory.
Dice read(Source& source, const Options& options = {});

std::int64_t solve(const Dice& dice, const Options& options = {});
// In constant memory.
std::int64_t solve(Source& source, const Options& options = {});
Solution plan(const Dice& dice, const Options& options = {});

// The best side of any tower.
std::int64_t score(const Dice& dice, const Plan& plan);

}  // namespace gabarito::dice

// The same dice in any order. A plan is the value that faces the table, then the dice from the
// bottom up.
namespace gabarito::dice_any {

std::int64_t solve(const dice::Dice& dice, const Options& options = {});
std::int64_t solve(Source& source, const Options& options = {});
Solution plan(const dice::Dice& dice, const Options& options = {});
std::int64_t score(const dice::Dice& dice, const Plan& plan);

}  // namespace gabarito::dice_any
