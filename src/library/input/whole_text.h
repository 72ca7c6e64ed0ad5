// For a text that is wanted all at once, such as a student's program.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "gabarito/source.h"

namespace gabarito {

// Stops early once it has more than `enough` bytes.
std::string read_all(Source& source, std::size_t enough = SIZE_MAX);

// As a Utf8Source gives it.
std::string as_utf8(std::string_view bytes);

}  // namespace gabarito
