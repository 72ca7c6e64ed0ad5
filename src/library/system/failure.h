#pragma once

#include <cerrno>

#include "gabarito/text.h"

namespace gabarito {

// Why a system call failed. The C library translates only where a locale is installed.
Text reason(int error = errno);

}  // namespace gabarito
