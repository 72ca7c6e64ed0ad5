#pragma once

#include <climits>
#include <cstdint>

#include "gabarito/error.h"
#include "library/input/phrases.h"

namespace gabarito {

// A kind of number in an input: its name in messages and its range.
struct Field {
  Phrase name;
  std::int64_t min;
  std::int64_t max;

  constexpr bool admits(std::int64_t value) const { return min <= value && value <= max; }
  constexpr Field up_to(std::int64_t limit) const { return {name, min, limit}; }

  Text describe() const { return max == INT_MAX ? name() : say::kInRange(name, min, max); }

  template <class Found>
  [[noreturn]] void refuse(const Found& found, Position position) const {
    throw InputError(position, say::kFound(found, describe()));
  }

  void check(std::int64_t value, Position position) const {
    if (!admits(value)) refuse(value, position);
  }
};

struct Number {
  int value;
  Position position;
};

}  // namespace gabarito
