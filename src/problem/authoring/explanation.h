#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string_view>
#include <variant>
#include <vector>

#include "library/text/phrase.h"
#include "problem/authoring/picture.h"

namespace gabarito {

// A JSON key or enumerated value, and what people read in its place.
struct Label {
  std::string_view id;
  Phrase name;
};

using Cell = std::variant<std::int64_t, std::vector<int>, Label>;
using VisitRow = std::function<void(std::initializer_list<Cell>)>;

// A table of arithmetic. Its rows are made on demand, since there can be millions.
struct Listing {
  Label label;
  std::vector<Label> columns;
  std::size_t rows;
  std::function<void(const VisitRow&)> for_each_row;
};

// A plan played out by the rules. It may refer to its instance and its plan.
struct Explanation {
  std::int64_t value = 0;
  Text plan_meaning;
  std::vector<Listing> listings;  // the first is "steps", whose "points" add up to the value
  std::function<std::vector<Picture>(const View&)> draw;  // the plan, and the input under it
};

// A moment of the editorial's algorithm.
struct Step {
  Text words;
  Picture picture;
  std::int64_t best;  // so far; at the last step, the optimum
};

}  // namespace gabarito
