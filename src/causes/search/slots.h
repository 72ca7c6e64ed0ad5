#pragma once

#include <optional>
#include <vector>

#include "program/edits/change.h"

// The places of a compiled program where other code can be chosen at run time.
namespace gabarito {

enum class Slot { kNone, kStatement, kCondition, kValue };

Slot slot_at(const Syntax& syntax, const Node& node);
// Whether statements can be put before and after this one.
bool has_gaps(const Node& node);

// The same changes, each as the whole text of a slot or a gap. None if one lies outside them all.
std::optional<Changes> by_slot(const Syntax& syntax, const Changes& changes);

}  // namespace gabarito
