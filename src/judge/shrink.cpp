#include "judge/shrink.h"

#include <set>
#include <utility>

#include "problem/suite.h"

namespace gabarito {
namespace {

struct OutOfTime {};

void reduce(Grid grid, const Inputs& inputs, const StillFails& still_fails) {
  for (Grid before; before != grid;) {
    before = grid;
    for (const Reduction reduction : inputs.reductions) reduction(grid, still_fails);
  }
}

// Cutting a row out can hide a fault that a different, smaller input would show.
bool find_smaller(Size than, const Inputs& inputs, const StillFails& still_fails) {
  constexpr std::uint64_t kFirstSeed = 500;
  constexpr std::uint64_t kSeeds = 6;
  for (const Size size : small_sizes(inputs)) {
    for (std::uint64_t seed = 0; size.cells() < than.cells() && seed < kSeeds; ++seed) {
      for (const Family& family : inputs.families) {
        if (still_fails(family.make(size, kFirstSeed + seed))) return true;
      }
    }
  }
  return false;
}

}  // namespace

Failure shrink(Failure failure, const Inputs& inputs, Examiner& examiner,
               const std::function<bool()>& out_of_time) {
  std::set<std::size_t> passed;  // hashes of inputs that need not be run again
  const StillFails still_fails = [&](const Grid& candidate) {
    if (out_of_time()) throw OutOfTime{};
    const std::size_t hash = std::hash<std::string>{}(inputs.to_text(candidate));
    if (passed.contains(hash)) return false;
    Trial trial = examiner.run(candidate);
    if (!trial.fails_like(failure.trial)) {
      passed.insert(hash);
      return false;
    }
    failure = {candidate, std::move(trial)};
    return true;
  };

  try {
    do {
      reduce(failure.input, inputs, still_fails);
    } while (find_smaller(size_of(failure.input), inputs, still_fails));
  } catch (const OutOfTime&) {
    // The smallest so far stands.
  }
  return failure;
}

}  // namespace gabarito
