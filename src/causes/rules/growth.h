// How a program's time grows with its input, by runs on parts of the one that it was too slow for.
#pragma once

#include "causes/evidence.h"

namespace gabarito {

struct Growth {
  enum class Kind { kUnknown, kStuck, kLinear, kPolynomial, kExponential };

  Kind kind = Kind::kUnknown;
  Text words;         // only what the timings show; empty if kUnknown
  std::string input;  // the largest part on which the program ended, if it grows
};

// kUnknown for a problem whose inputs have no known shape to cut down.
Task<Growth> measure_growth(const Evidence& evidence);

}  // namespace gabarito
