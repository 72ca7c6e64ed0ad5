#include "judge/shrink.h"

#include <set>
#include <utility>

#include "judge/phrases.h"
#include "problem/authoring/suite.h"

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

struct Shrinker {
  // Makes each change of a numbered list that keeps the failure, a few side by side.
  Task<> go_through(const std::function<bool(Grid&, std::size_t)>& change) {
    constexpr std::size_t kMostLooks = 64;  // between two looks at the time
    for (std::size_t next = 0; budget.has_time_for(say::kShrinking);) {
      const std::size_t first = next;
      std::vector<Recipe> batch;
      std::vector<std::pair<std::size_t, std::size_t>> tried;  // each one's number, and its hash
      for (; batch.size() < tester.runner.width() && next < first + kMostLooks; ++next) {
        Grid grid = failure.test.grid;
        if (!change(grid, next)) break;
        if (grid == failure.test.grid) continue;
        const std::size_t hash = std::hash<std::string>{}(tester.key.shape->to_text(grid));
        if (passed.contains(hash)) continue;
        tried.emplace_back(next, hash);
        batch.emplace_back([this, grid = std::move(grid)] { return tester.key.case_of(grid); });
      }
      if (next == first) break;
      if (batch.empty()) continue;

      std::vector<TestRun> runs = co_await tester.run(batch);
      if (runs.size() < batch.size()) next = tried[runs.size()].first;
      for (std::size_t i = 0; i < runs.size(); ++i) {
        if (runs[i].fails_like(failure.run)) {
          failure = {batch[i](), std::move(runs[i])};
          next = tried[i].first;  // the same change may work again
          shrank = true;
          break;
        }
        passed.insert(tried[i].second);
      }
    }
  }

  Failure& failure;
  const Tester& tester;
  const Budget& budget;
  bool shrank = true;            // in this round
  std::set<std::size_t> passed;  // hashes of inputs that need not be run again
};

}  // namespace

Task<Failure> shrink(Failure failure, const Tester& tester, const Budget& budget) {
  const Inputs& inputs = *tester.key.shape;
  std::vector<std::function<bool(Grid&, std::size_t)>> changes(inputs.reductions.begin(),
                                                               inputs.reductions.end());
  changes.emplace_back(
      [&](Grid& grid, std::size_t index) { return start_afresh(inputs, grid, index); });
  Shrinker shrinker{failure, tester, budget};
  while (std::exchange(shrinker.shrank, false)) {
    for (const auto& change : changes) co_await shrinker.go_through(change);
  }
  co_return failure;
}

}  // namespace gabarito
