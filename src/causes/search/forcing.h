// Where no small edit mends a program, forcing may still show the faulty line: if each failing test
// passes once one condition or one value comes out otherwise, the fault is there ("angelic
// debugging": Chandra, Torlak, Barman and Bodik, 2011).
#pragma once

#include "causes/evidence.h"
#include "causes/search/screen.h"

namespace gabarito {

// A place that, forced, makes every failing case pass.
struct Forced {
  enum class Way { kTrue, kFalse, kBothWays, kValue };

  const Node* place;
  Way way;
  bool is_telling;  // or else the answers are so easy to hit that forcing proves little
};

Task<std::vector<Forced>> force(const Evidence& evidence, const Screen& screen, Effort& effort);

// Of the one line that they point to, if there is one.
std::optional<Cause> cause_of(const std::vector<Forced>& found, std::size_t failures);

}  // namespace gabarito
