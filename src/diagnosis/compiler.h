#pragma once

#include <vector>

#include "diagnosis/evidence.h"
#include "diagnosis/remarks.h"

namespace gabarito {

// In plain words, on the line that needs the change.
Finding explain_error(const Evidence& evidence, const Remark& error);

// After CE, the first error: on the line that needs the change, and in plain words. The later ones
// are often its echoes.
std::vector<Finding> find_compile_errors(const Evidence& evidence);

}  // namespace gabarito
