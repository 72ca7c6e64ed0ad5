#pragma once

#include "causes/search/trials.h"
#include "causes/search/variants.h"
#include "program/language.h"
#include "program/progress.h"

namespace gabarito {

// Does a search's builds and trials, and counts what each would take on a usual machine. So the
// same program gets the same search on a busy one, until that is several times slower.
class Effort {
 public:
  Effort(const AnswerKey& key, const Syntax& syntax, Program program, const Budget& budget)
      : key_(key), syntax_(syntax), program_(std::move(program)), budget_(budget) {}

  // Also tells how much of the budget has gone.
  bool remains(const Phrase& task) const;
  // By the clock.
  bool is_overdue() const { return budget_.runner.now() > deadline(); }

  Task<Variants> build(std::vector<const Changes*> list);
  Task<std::vector<TrialResult>> try_out(std::size_t build, const std::vector<Trial>& trials);
  void count_check(std::size_t runs, double more_seconds);

 private:
  double deadline() const;

  const AnswerKey& key_;
  const Syntax& syntax_;
  const Harness& harness_ = syntax_.language().harness;
  const Program program_;
  const Budget& budget_;
  std::optional<std::size_t> last_build_;
  double spent_ = 0;
};

}  // namespace gabarito
