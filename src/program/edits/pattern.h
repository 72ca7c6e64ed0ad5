#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "program/syntax/syntax.h"

namespace gabarito {

// If the node reads as `pattern`, gives `replacement`. In both, `$a` to `$z` stand for whole
// subtrees, the same each time. White space does not count.
std::optional<std::string> rewritten(const Node& node, std::string_view pattern,
                                     std::string_view replacement);

}  // namespace gabarito
