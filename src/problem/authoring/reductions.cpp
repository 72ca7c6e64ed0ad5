#include "problem/authoring/reductions.h"

#include <algorithm>
#include <array>
#include <bit>

namespace gabarito {
namespace {

template <class Item>
bool drop_run(std::vector<Item>& items, std::size_t index) {
  const std::size_t size = items.size();
  for (std::size_t run = std::bit_floor(size - 1); run > 0; run /= 2) {
    const std::size_t runs = (size + run - 1) / run;
    if (index < runs) {
      const auto end = items.end() - std::ptrdiff_t(index * run);
      items.erase(end - std::min<std::ptrdiff_t>(run, end - items.begin()), end);
      return true;
    }
    index -= runs;
  }
  return false;
}

}  // namespace

bool drop_rows(Grid& grid, std::size_t index) { return drop_run(grid, index); }

bool drop_columns(Grid& grid, std::size_t index) {
  return std::ranges::all_of(grid, [&](Row& row) { return drop_run(row, index); });
}

bool lower_values(Grid& grid, std::size_t index) {
  // A failure often rests on how values compare, so they go down together before one by one.
  constexpr std::array<int (*)(int), 3> kTogether{
      [](int value) { return std::min(value, 1); }, [](int value) { return value / 2; },
      [](int value) { return value > 1 ? value - 1 : value; }};
  if (index < kTogether.size()) {
    for (Row& row : grid) std::ranges::transform(row, row.begin(), kTogether[index]);
    return true;
  }

  // One cell becomes 0, or 1, or loses a half, a quarter, an eighth...
  constexpr std::size_t kSteps = 19;
  const std::size_t cell = (index - kTogether.size()) / kSteps;
  const auto step = static_cast<int>((index - kTogether.size()) % kSteps);
  const std::size_t columns = grid.front().size();
  if (cell / columns >= grid.size()) return false;
  int& value = grid[cell / columns][cell % columns];
  value = step < 2 ? std::min(value, step) : value - (value >> (step - 1));
  return true;
}

}  // namespace gabarito
