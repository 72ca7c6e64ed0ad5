#include "causes/rules/growth.h"

#include <algorithm>
#include <cmath>

#include "causes/rules/phrases.h"
#include "gabarito/error.h"

namespace gabarito {
namespace {

constexpr int kShortSide = 64;
constexpr int kFewCells = 60;

struct Timing {
  Size size;
  double seconds;
};

using Timings = std::vector<Timing>;

std::string part_of(const Inputs& inputs, const Grid& grid, Size size) {
  Grid part(grid.begin(), grid.begin() + size.rows);
  for (Row& row : part) row.resize(size.columns);
  return inputs.to_text(part);
}

bool is_valid(const AnswerKey& key, const std::string& input) try {
  key.validate(input);
  return true;
} catch (const InputError&) {
  return false;
}

// A short side grows by ones, and a long one doubles. The first length times the start-up.
std::vector<int> lengths_up_to(int whole) {
  std::vector<int> lengths{1};
  for (int next = 2; next <= whole && whole <= kShortSide; ++next) lengths.push_back(next);
  for (int next = std::max(whole / kShortSide, 2); next <= whole && whole > kShortSide; next *= 2)
    lengths.push_back(next);
  return lengths;
}

// Of the runs that ended in time. None if the input cannot be cut on that side.
Task<Timings> time_along(const Evidence& evidence, const Inputs& inputs, int Size::*side) {
  const Grid& grid = evidence.failure().test.grid;
  std::vector<Size> sizes;
  std::vector<LazyJob> texts;
  for (const int length : lengths_up_to(size_of(grid).*side)) {
    Size size = size_of(grid);
    size.*side = length;
    if (!is_valid(evidence.key, part_of(inputs, grid, size))) co_return {};
    sizes.push_back(size);
    texts.emplace_back([&, size] { return Job{part_of(inputs, grid, size)}; });
  }
  Timings timings;
  // A slow start hides the growth of short runs.
  const double longest = std::clamp(25 * evidence.judgement.tests.front().seconds, 0.6, 1.5);
  const Limits limits{longest, 2 * longest, evidence.limits().memory};
  const std::vector<Outcome> outcomes =
      co_await evidence.runner.run(*evidence.judgement.build.id, texts, limits);
  for (const Outcome& outcome : outcomes) {
    if (!outcome.succeeded()) break;
    timings.push_back({sizes[timings.size()], outcome.seconds});
  }
  co_return timings;
}

Text told(const Inputs& inputs, const Timing& timing) {
  return say::kTiming(std::lround(1000 * timing.seconds), inputs.describe(timing.size));
}

double start_up(const Timings& timings) {
  return std::ranges::min(timings, {}, &Timing::seconds).seconds;
}

// Whether most of the run is more than start-up, and long enough to time.
bool counts(const Timing& run, const Timings& all) {
  return run.seconds > 2 * start_up(all) + 0.002;
}

Growth growth_of(const Timings& timings, const Inputs& inputs) {
  if (timings.size() < 3) return {};
  const Timing& before = timings[timings.size() - 2];
  const Timing& last = timings.back();
  if (!counts(before, timings)) return {};
  const double ratio = (last.seconds - start_up(timings)) / (before.seconds - start_up(timings));
  if (ratio < 1.6) return {};
  const Text both = say::kTimings(told(inputs, before), told(inputs, last));
  if (last.size.cells() != 2 * before.size.cells())
    return {Growth::Kind::kExponential, say::kOneMore(std::lround(ratio), both)};
  return {ratio < 2.5 ? Growth::Kind::kLinear : Growth::Kind::kPolynomial,
          say::kTwiceTheInput(std::lround(ratio), both)};
}

}  // namespace

Task<Growth> measure_growth(const Evidence& evidence) {
  if (!evidence.key.shape || !evidence.key.validate) co_return {};
  const Inputs& inputs = *evidence.key.shape;
  const Grid& grid = evidence.failure().test.grid;
  const Size whole = size_of(grid);
  std::array sides{&Size::rows, &Size::columns};
  if (whole.columns > whole.rows) std::swap(sides[0], sides[1]);

  // A slow method is already slow on a little less. A loop that does not end comes all at once.
  bool is_sudden = whole.cells() <= kFewCells;
  for (int Size::*const side : sides) {
    const Timings timings = co_await time_along(evidence, inputs, side);
    Growth growth = growth_of(timings, inputs);
    if (growth.kind != Growth::Kind::kUnknown) {
      growth.input = part_of(inputs, grid, timings.back().size);
      co_return growth;
    }
    is_sudden = is_sudden && (timings.empty() || !counts(timings.back(), timings));
  }
  Growth growth;
  if (is_sudden) growth = {Growth::Kind::kStuck, say::kDoesNotEnd(inputs.describe(whole))};
  co_return growth;
}

}  // namespace gabarito
