#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "gabarito/options.h"
#include "library/input/layout.h"
#include "library/input/reader.h"

namespace gabarito {

// Takes a table's numbers in order: most of them in long runs, the rest one by one.
class TableSink {
 public:
  virtual ~TableSink() = default;

  // May throw InputError.
  virtual void add(Number number) = 0;

  // Does on any thread what can be done ahead for a run of numbers, and returns the step that
  // takes them, which is called in order or not at all. `row_start` is a guess at where a row
  // begins. A step that returns false has taken nothing: the numbers then come through add, which
  // can say where the fault is. A run has been checked against the cell's maximum only.
  virtual std::function<bool()> prepare(std::span<const std::uint8_t> run,
                                        std::size_t row_start) = 0;

  // Called between runs, on any thread, while no other thread waits for this one.
  virtual void get_ready() noexcept {}
};

// Reads the rest of the input as the body of `table`, with the vector kernels and on all threads.
void read_table(Reader& reader, const Table& table, TableSink& sink, const Options& options);

}  // namespace gabarito
