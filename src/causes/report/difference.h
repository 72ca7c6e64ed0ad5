#pragma once

#include <string>
#include <string_view>

namespace gabarito {

// The lines that differ, as "- NUMBER  old" and "+ NUMBER  new". Blank ones are passed over.
std::string difference(std::string_view before, std::string_view after);

}  // namespace gabarito
