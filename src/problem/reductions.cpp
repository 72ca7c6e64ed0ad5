#include "problem/reductions.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace gabarito {
namespace {

// Tries to cut out halves, then quarters, and so on down to single rows or columns.
void drop_runs(Grid& grid, const StillFails& still_fails, int Size::*dimension,
               void (*cut)(Grid&, int first, int end)) {
  for (auto run = int(std::bit_floor(unsigned(size_of(grid).*dimension))); run > 0; run /= 2) {
    for (int end = size_of(grid).*dimension; end > 0; end -= run) {
      const int first = std::max(end - run, 0);
      if (end - first == size_of(grid).*dimension) break;
      try_change(grid, still_fails, [&](Grid& copy) { cut(copy, first, end); });
    }
  }
}

bool try_everywhere(Grid& grid, const StillFails& still_fails, int (*lower)(int)) {
  return try_change(grid, still_fails, [&](Grid& copy) {
    for (Row& row : copy) std::ranges::transform(row, row.begin(), lower);
  });
}

}  // namespace

bool try_change(Grid& grid, const StillFails& still_fails,
                const std::function<void(Grid&)>& change) {
  Grid candidate = grid;
  change(candidate);
  if (candidate == grid || !still_fails(candidate)) return false;
  grid = std::move(candidate);
  return true;
}

void drop_rows(Grid& grid, const StillFails& still_fails) {
  drop_runs(grid, still_fails, &Size::rows, [](Grid& copy, int first, int end) {
    copy.erase(copy.begin() + first, copy.begin() + end);
  });
}

void drop_columns(Grid& grid, const StillFails& still_fails) {
  drop_runs(grid, still_fails, &Size::columns, [](Grid& copy, int first, int end) {
    for (Row& row : copy) row.erase(row.begin() + first, row.begin() + end);
  });
}

void lower_values(Grid& grid, const StillFails& still_fails) {
  // A failure often rests on how values compare, so they go down together before one by one.
  try_everywhere(grid, still_fails, [](int value) { return std::min(value, 1); });
  while (try_everywhere(grid, still_fails, [](int value) { return value / 2; })) {
  }
  try_everywhere(grid, still_fails, [](int value) { return value > 1 ? value - 1 : value; });

  for (int i = 0; i < size_of(grid).rows; ++i) {
    for (int j = 0; j < size_of(grid).columns; ++j) {
      const auto fails_with = [&](int value) {
        return try_change(grid, still_fails, [&](Grid& copy) { copy[i][j] = value; });
      };
      for (int low = 0; low < grid[i][j];) {
        const int guess = low < 2 ? low : (low + grid[i][j]) / 2;
        if (!fails_with(guess)) low = guess + 1;
      }
    }
  }
}

}  // namespace gabarito
