#pragma once

#include <cstdint>
#include <optional>

#include "library/input/field.h"

namespace gabarito {

// What a header promises: `rows` lines of `width` numbers.
struct Table {
  std::int64_t rows;
  std::int64_t width;
  Field cell;    // with a maximum from 1 to 100
  Phrase cells;  // the plural, for messages
  Position header_start;
  Position header_end;
};

// Watches how a table's numbers fall into lines. Line ends carry no meaning while the count is
// right, but they say where to look when it is wrong, and they give away a swapped header.
class Layout {
 public:
  explicit Layout(const Table& table);

  std::int64_t count() const { return count_; }
  std::int64_t missing() const { return table_.rows * table_.width - count_; }
  // Once this is false, the lengths of further lines change no message.
  bool watching() const { return watching_; }
  // The first finished line of the wrong length.
  std::optional<std::int64_t> odd_line() const;

  // The next `numbers` stand on `line`.
  void add(std::int64_t numbers, std::int64_t line);
  // The next `numbers` fill lines of the right length, or else nobody is watching.
  void add_whole_lines(std::int64_t numbers);
  void end_line();

  InputError too_many(Position extra) const;
  // Throws if numbers are missing or the header is swapped.
  void check_complete(Position end) const;

 private:
  struct Line {
    std::int64_t number = 0;
    std::int64_t length = 0;
  };

  InputError blame_odd_line() const;

  Table table_;
  std::int64_t count_ = 0;
  Line current_;
  std::optional<Line> odd_;
  bool watching_;
  bool swapped_;  // every line so far is `rows` long
};

}  // namespace gabarito
