#include "diagnosis/growth.h"

#include <algorithm>
#include <cmath>

#include "authoring/problem.h"
#include "diagnosis/limit_phrases.h"
#include "gabarito/error.h"

namespace gabarito {
namespace {

constexpr int kShortSide = 64;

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

bool is_valid(const Problem& problem, const std::string& input) try {
  TextSource source(input);
  StrictReader reader(source);
  problem.validate(reader);
  reader.end_of_file();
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
Timings time_along(const Evidence& evidence, const Inputs& inputs, int Size::*side) {
  const Grid& grid = evidence.judgement.counterexample->test.grid;
  std::vector<Size> sizes;
  std::vector<Input> texts;
  for (const int length : lengths_up_to(size_of(grid).*side)) {
    Size size = size_of(grid);
    size.*side = length;
    if (!is_valid(*evidence.key.problem(), part_of(inputs, grid, size))) return {};
    sizes.push_back(size);
    texts.emplace_back([&, size] { return part_of(inputs, grid, size); });
  }
  Timings timings;
  // A slow start hides the growth of short runs.
  const double longest = std::clamp(25 * evidence.judgement.tests.front().seconds, 0.6, 1.5);
  const Limits limits{longest, 2 * longest, evidence.submission.limits.memory};
  for (const Outcome& outcome : evidence.runner.run(*evidence.build.id, texts, limits)) {
    if (!outcome.succeeded()) break;
    timings.push_back({sizes[timings.size()], outcome.seconds});
  }
  return timings;
}

Text told(const Inputs& inputs, const Timing& timing) {
  return say::kTiming(std::lround(1000 * timing.seconds), inputs.describe(timing.size));
}

// A run counts only if most of it is not start-up, nor too short to time.
Growth growth_of(const Timings& ended, const Inputs& inputs, int Size::*side) {
  if (ended.size() < 3) return {};
  const double start_up = std::ranges::min(ended, {}, &Timing::seconds).seconds;
  const Timing& last = ended.back();
  const auto counts = [&](const Timing& run) { return run.seconds > 2 * start_up + 0.002; };
  const Timing& before = ended[ended.size() - 2];
  const double ratio = (last.seconds - start_up) / (before.seconds - start_up);
  if (!counts(before) || ratio < 1.6) return {};
  const Text both = say::kTimings(told(inputs, before), told(inputs, last));
  const bool doubled = last.size.*side == 2 * (before.size.*side);
  if (!doubled) return {Growth::Kind::kExponential, say::kOneMore(std::lround(ratio), both)};
  return {ratio < 2.5 ? Growth::Kind::kLinear : Growth::Kind::kPolynomial,
          say::kTwiceTheInput(std::lround(ratio), both)};
}

// On so few numbers no method is slow, and only a loop that does not end takes the time.
bool is_tiny(Size size) { return size.cells() <= 30; }

}  // namespace

Growth measure_growth(const Evidence& evidence) {
  if (evidence.key.problem() == nullptr) return {};
  const Inputs inputs = evidence.key.problem()->inputs();
  const Size whole = size_of(evidence.judgement.counterexample->test.grid);
  if (is_tiny(whole)) return {Growth::Kind::kStuck, say::kDoesNotEnd(inputs.describe(whole))};

  std::array sides{&Size::rows, &Size::columns};
  if (whole.columns > whole.rows) std::swap(sides[0], sides[1]);
  for (int Size::*const side : sides) {
    Growth growth = growth_of(time_along(evidence, inputs, side), inputs, side);
    if (growth.kind != Growth::Kind::kUnknown) return growth;
  }
  return {};
}

}  // namespace gabarito
