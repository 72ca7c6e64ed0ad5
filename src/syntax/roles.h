#pragma once

#include <string_view>

#include "syntax/syntax.h"

namespace gabarito {

// Of a type of node, in any of the grammars.
Role role_of(std::string_view type);

}  // namespace gabarito
