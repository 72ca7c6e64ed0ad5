#include "judge/shrink.h"

#include <utility>

#include "authoring/suite.h"
#include "judge/problem_key.h"

namespace gabarito {
namespace {

// Cutting a row out can hide a fault that a different, smaller input would show.
bool start_afresh(const Inputs& inputs, Grid& grid, std::size_t index) {
  constexpr std::size_t kFirstSeed = 500;
  constexpr std::size_t kSeeds = 6;
  const std::vector<Size> sizes = small_sizes(inputs);
  const std::size_t families = inputs.families.size();
  if (index / families / kSeeds >= sizes.size()) return false;
  const Size size = sizes[index / families / kSeeds];
  if (size.cells() < size_of(grid).cells()) {
    grid = inputs.families[index % families].make(size, kFirstSeed + index / families % kSeeds);
  }
  return true;
}

struct Candidate {
  Grid grid;
  std::size_t index;
  std::size_t hash;
};

}  // namespace

void Shrinker::advance(Failure& failure, const Tester& tester) {
  constexpr std::size_t kMostLooks = 64;  // before the caller may look at the time
  const bool last_pass = pass_ == inputs_.reductions.size();

  std::vector<Candidate> candidates;
  std::size_t next = index_;
  for (; candidates.size() < tester.runner.width() && next < index_ + kMostLooks; ++next) {
    Grid grid = failure.test.grid;
    if (!(last_pass ? start_afresh(inputs_, grid, next) : inputs_.reductions[pass_](grid, next)))
      break;
    if (grid == failure.test.grid) continue;
    const std::size_t hash = std::hash<std::string>{}(inputs_.to_text(grid));
    if (!passed_.contains(hash)) candidates.push_back({std::move(grid), next, hash});
  }
  if (next == index_) {
    over_ = last_pass && !std::exchange(shrank_, false);
    pass_ = last_pass ? 0 : pass_ + 1;
    index_ = 0;
    return;
  }

  std::vector<Recipe> batch;
  batch.reserve(candidates.size());
  for (const Candidate& candidate : candidates) {
    batch.emplace_back([&] { return case_of(problem_, inputs_, candidate.grid); });
  }
  std::vector<TestRun> runs = batch.empty() ? std::vector<TestRun>{} : tester.run(batch);
  for (std::size_t i = 0; i < runs.size(); ++i) {
    if (runs[i].fails_like(failure.run)) {
      failure = {batch[i](), std::move(runs[i])};
      index_ = candidates[i].index;  // the same change may work again
      shrank_ = true;
      return;
    }
    passed_.insert(candidates[i].hash);
  }
  index_ = runs.size() < candidates.size() ? candidates[runs.size()].index : next;
}

}  // namespace gabarito
