#pragma once

#include <optional>

#include "diagnosis/evidence.h"

namespace gabarito {

// What the failures have in common on a few dozen small inputs. It is said only if it is true of
// all of them, and they are too many for that to be chance.
std::optional<Text> find_pattern(const Evidence& evidence);

}  // namespace gabarito
