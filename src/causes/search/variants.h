#pragma once

#include <optional>
#include <string>
#include <vector>

#include "program/edits/change.h"
#include "program/runner.h"

namespace gabarito {

// A build for trials, and what to tell it for each changed form of the program.
struct Variants {
  std::optional<std::size_t> build;
  std::string unchanged;                         // with a probe at every statement
  std::vector<std::optional<std::string>> each;  // none for one that does not compile
};

// With the name that its language wants for it, if the source decides that.
Program with_proper_name(Program program, const Syntax& syntax);

// Builds as many from the front of the list as one compile can take: at least one. If each needs
// its own, the runner is told of the next ones. A script needs no compile, and so reuses an earlier
// build.
Task<Variants> build_variants(const Syntax& syntax, Program program, Runner& runner,
                              std::vector<const Changes*> list, double deadline,
                              std::optional<std::size_t> earlier = {});

// Whether a change needs a compile of its own.
bool needs_own_build(const Syntax& syntax, const Changes& changes);

}  // namespace gabarito
