#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "problem/authoring/problem.h"

namespace gabarito {

// `Rules` is a problem's rules as someone might have read them: the right ones by default, and a
// Solver under whatever they are changed to. A misreading is one such change.
template <class Rules>
struct Misreading {
  std::string_view id;
  Text advice;
  std::function<void(Rules&)> change;
  std::vector<std::string_view> clues;

  Rules operator()(Rules rules) const {
    change(rules);
    return rules;
  }
};

// Each misreading, alone and with every other. Two that change the same rule make no pair.
template <class Rules>
std::vector<Mistake> catalogue(const std::vector<Misreading<Rules>>& misreadings) {
  std::vector<Mistake> mistakes;
  for (const Misreading<Rules>& one : misreadings) {
    Mistake mistake{one.id, one.advice, one({}), one.clues};
    for (std::size_t place = mistakes.size() + 1; place < misreadings.size(); ++place) {
      const Misreading<Rules>& other = misreadings[place];
      const Rules both = one(other({}));
      if (one.id != other.id && both == other(one({}))) mistake.with[place] = both;
    }
    mistakes.push_back(std::move(mistake));
  }
  return mistakes;
}

}  // namespace gabarito
