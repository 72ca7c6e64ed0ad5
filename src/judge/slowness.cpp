#include "judge/slowness.h"

#include "authoring/problem.h"
#include "judge/phrases.h"

namespace gabarito {

std::optional<Advice> too_slow(const AnswerKey& key, const std::vector<TestResult>& tests,
                               const Failure& failure) {
  constexpr std::size_t kRightAnswers = 60;
  constexpr std::int64_t kSmallCells = 2000;
  const std::optional<Phrase> pace = key.problem()->lesson().pace;
  const Outcome& outcome = failure.run.outcome;
  const std::size_t passed = tests.size() - 1;
  if (!pace || outcome.ending != Ending::kCpuLimit || passed < kRightAnswers ||
      passed >= key.suite().size()) {
    return std::nullopt;
  }

  // A small input may just be the first to start an endless loop. That is likely if one as large
  // took little time.
  const Size size = size_of(failure.test.grid);
  for (std::size_t i = 0; i < passed && size.cells() <= kSmallCells; ++i) {
    const Size other = size_of(key.suite()[i].make().grid);
    const bool as_large = other == size || other.cells() > size.cells();
    if (as_large && tests[i].seconds <= outcome.seconds / 4) return std::nullopt;
  }
  return Advice{kTooSlow, say::kRightButSlow(passed, *pace)};
}

}  // namespace gabarito
