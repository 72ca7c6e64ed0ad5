// How strong a problem's tests are, by the slips in its solution that they catch.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/judge.h"

namespace gabarito {

struct MissedSlip {
  int line;
  std::string source;                   // the solution, with the slip
  std::optional<NamedCase> exposed_by;  // with none, the change may be harmless
};

struct SlipCount {
  std::size_t caught = 0;
  std::vector<MissedSlip> missed;  // those that an input exposes come first
  std::size_t untried = 0;         // for lack of time

  std::size_t tried() const { return caught + missed.size(); }
};

// The slips are the repair search's cheapest edits. Trials on the small tests catch most of them.
// The rest are built and judged, so a slip is missed only if it really passes every test.
Task<SlipCount> count_slips(const AnswerKey& key, const Submission& solution, const Budget& budget);

}  // namespace gabarito
