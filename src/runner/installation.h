#pragma once

#include "process/launch.h"

namespace gabarito {

// Lends a launch its tool, if that is not among the machine's installed programs: the
// real one behind a version manager's shim, with its libraries, and nothing else that lies near.
void lend_installation(Launch& launch, Confinement& confinement);

}  // namespace gabarito
