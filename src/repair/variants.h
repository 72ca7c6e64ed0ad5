#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/runner.h"
#include "repair/change.h"

namespace gabarito {

// A build for trials, and what to tell it for each changed form of the program.
struct Variants {
  std::optional<std::size_t> build;
  std::string unchanged;                         // with a probe at every statement
  std::vector<std::optional<std::string>> each;  // none for one that does not compile
};

// javac would otherwise be run a second time, to learn the name that the file must have.
Program named_as_its_class(Program program, const Syntax& syntax);

// Builds as many from the front of the list as one compile can take: at least one, and only the
// first may need its own. A script needs no compile, and so reuses an earlier build.
Variants build_variants(const Syntax& syntax, Program program, Runner& runner,
                        const std::vector<const Changes*>& list, double deadline,
                        std::optional<std::size_t> earlier = {});

// Whether a change needs a compile of its own.
bool needs_own_build(const Syntax& syntax, const Changes& changes);

}  // namespace gabarito
