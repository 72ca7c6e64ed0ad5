#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "problem/problem.h"

namespace gabarito {

using AddFile = std::function<void(const std::string& path, std::string_view bytes)>;

// The files of a package in the legacy ICPC format, always the same and in the same order.
void package_contents(const Problem& problem, const AddFile& add);

}  // namespace gabarito
