#pragma once

#include <optional>
#include <vector>

#include "problem/given/groups.h"
#include "problem/given/icpc.h"
#include "problem/given/pairing.h"

namespace gabarito {

// The package's own rules for data/. None if it has none, or if they need more than to know which
// tests pass. Throws UsageError.
std::optional<ScoreTree> read_scoring(const IcpcPackage& package,
                                      const std::vector<GivenTest>& tests);

}  // namespace gabarito
