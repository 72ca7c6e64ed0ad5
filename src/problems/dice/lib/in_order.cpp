// Drives the recurrence of kernel/plain.cpp.
#include "library/simd/dispatch.h"
#include "problems/dice/lib/kernel/kernel.h"
#include "problems/dice/lib/read.h"

namespace gabarito::dice {
namespace {

auto climber(const Options& options) {
  return dispatch(options.isa, [](auto isa) { return &climb<isa>; });
}

// Ties go to the lowest value on the table.
Solution best_of(const Towers& towers) {
  int best = 1;
  for (int bottom = 2; bottom <= kFaces; ++bottom) {
    if (towers.sum[bottom] > towers.sum[best]) best = bottom;
  }
  return {towers.sum[best], {best}};
}

}  // namespace

Solution plan(const Dice& dice, const Options& options) {
  check(dice);
  static_assert(sizeof(Die) == kFaces);
  const Faces faces(reinterpret_cast<const std::uint8_t*>(dice.data()), dice.size() * kFaces);
  return best_of(climber(options)(faces).value());
}

std::int64_t solve(const Dice& dice, const Options& options) { return plan(dice, options).value; }

std::int64_t solve(Source& source, const Options& options) {
  const auto climb = climber(options);
  Towers towers;
  stream(source, options, [&](Faces faces) -> std::function<void()> {
    const std::optional<Towers> above = climb(faces);
    if (!above) return {};
    return [&towers, above] { towers.stack(*above); };
  });
  return best_of(towers).value;
}

}  // namespace gabarito::dice
