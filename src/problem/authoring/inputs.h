#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "library/text/phrase.h"
#include "problem/authoring/random.h"

namespace gabarito {

// An input without its header: rows of equal length.
using Row = std::vector<int>;
using Grid = std::vector<Row>;

struct Size {
  int rows;
  int columns;

  std::int64_t cells() const { return std::int64_t{rows} * columns; }
  friend bool operator==(const Size&, const Size&) = default;
};

inline Size size_of(const Grid& grid) { return {int(grid.size()), int(grid.front().size())}; }

using Emit = std::function<void(const Row&)>;

// A kind of input, aimed at something. It emits a row at a time, so it can be of any size.
struct Family {
  std::string_view name;
  Phrase aim;
  void (*generate)(Size size, Random& random, const Emit& emit);

  Grid make(Size size, std::uint64_t seed) const;
};

// Part of the judge's suite.
struct Batch {
  Size size;
  int seeds = 1;                           // for each family
  std::vector<std::string_view> families;  // none means all
};

// A numbered list of changes that keep a grid valid and make it simpler, the boldest first. Makes
// the change of that number, which may do nothing. Returns false past the end of the list.
using Reduction = bool (*)(Grid& grid, std::size_t index);

// How a problem's inputs are made and made smaller.
struct Inputs {
  // What `--size N[xM]` means. Throws Error beyond the solver's limits.
  Size (*size)(std::int64_t n, std::optional<std::int64_t> m);
  Size usual_size;
  Row (*header)(Size size);
  Text (*describe)(Size size);        // in the statement's terms
  std::vector<Family> families;       // the default one first
  std::vector<Family> hard_families;  // hard for the solver, not for students: only `gen` has them
  std::vector<Batch> suite;           // from the smallest to the largest
  std::vector<Reduction> reductions;  // those that cut the size first

  std::vector<Family> all_families() const;
  std::string to_text(const Grid& grid) const;
  // The inverse, for text that is known to be valid.
  Grid to_grid(std::string_view text) const;
};

// As one line; an empty row is no line.
void append_row(std::string& text, const Row& row);

// For families that choose each cell on its own: cell(row, column).
template <class Cell>
void emit_cells(Size size, const Emit& emit, Cell cell) {
  Row row(size.columns);
  for (int i = 0; i < size.rows; ++i) {
    for (int j = 0; j < size.columns; ++j) row[j] = cell(i, j);
    emit(row);
  }
}

}  // namespace gabarito
