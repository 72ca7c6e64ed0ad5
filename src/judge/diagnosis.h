#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "judge/trial.h"

namespace gabarito {

struct Advice {
  std::string_view id;
  Text words;
  std::vector<std::string_view> same_outputs;  // other mistakes that no input tells from this one
};

// The known mistake that gives every output seen so far, and every output on fresh inputs too.
std::optional<Advice> name_mistake(const Inputs& inputs, Examiner& examiner);

// Faults outside the algorithm that this run shows. `passed_some` tells of earlier tests.
std::vector<Advice> find_hints(std::string_view source, const Trial& trial, bool passed_some);

}  // namespace gabarito
