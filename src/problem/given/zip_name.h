#pragma once

#include <string>

namespace gabarito {

// In UTF-8, from the bytes that a zip has for it.
std::string name_in_zip(const std::string& name);

}  // namespace gabarito
