#pragma once

#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "authoring/problem.h"
#include "judge/advice.h"
#include "judge/tester.h"

namespace gabarito {

// The catalogued mistakes that would have given every answer that a program gave. A run that
// crashed or hit a limit gave none, so it counts neither for nor against them.
class Suspects {
 public:
  explicit Suspects(const Problem& problem);

  void observe(const Recipe& input, const TestRun& run);

  // Fresh inputs are run until they have said enough. One batch at a time.
  bool over() const;
  void advance(Tester tester);

  // `code` is the program's bare_code. It only orders mistakes that no run can tell apart.
  std::optional<Advice> name(std::string_view code) const;

 private:
  const Problem& problem_;
  Inputs inputs_ = problem_.inputs();
  std::vector<Mistake> mistakes_;
  std::set<Grid> wrongly_answered_;
  std::vector<Size> sizes_;  // at which the program still answers in time, smallest first
  std::size_t tried_ = 0;
  std::size_t answered_ = 0;
  std::size_t limits_hit_ = 0;
};

}  // namespace gabarito
