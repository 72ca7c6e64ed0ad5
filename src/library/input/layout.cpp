#include "library/input/layout.h"

namespace gabarito {

// Lines mean something only below a header that has one line to itself.
Layout::Layout(const Table& table)
    : table_(table),
      watching_(table.header_start.line == table.header_end.line),
      swapped_(watching_ && table.header_start != table.header_end && table.rows != table.width) {}

std::optional<std::int64_t> Layout::odd_line() const {
  return odd_ ? std::optional(odd_->number) : std::nullopt;
}

void Layout::add(std::int64_t numbers, std::int64_t line) {
  if (numbers == 0) return;
  if (line == table_.header_end.line) watching_ = swapped_ = false;
  if (line != current_.number) end_line();
  current_ = {line, current_.length + numbers};
  count_ += numbers;
}

void Layout::add_whole_lines(std::int64_t numbers) {
  if (numbers == 0) return;
  end_line();
  swapped_ = false;
  watching_ = watching_ && !odd_;
  count_ += numbers;
}

void Layout::end_line() {
  if (watching_ && current_.length > 0) {
    if (!odd_ && current_.length != table_.width) odd_ = current_;
    swapped_ = swapped_ && current_.length == table_.rows;
    watching_ = swapped_ || !odd_;
  }
  current_ = {};
}

InputError Layout::too_many(Position extra) const {
  if (odd_) return blame_odd_line();
  return {extra, say::kOneTooMany(table_.rows, table_.width, table_.cells)};
}

void Layout::check_complete(Position end) const {
  if (missing() > 0 && odd_) throw blame_odd_line();
  if (missing() > 0) {
    throw InputError(end, say::kEndsEarly(count_, table_.rows * table_.width, table_.cells,
                                          table_.rows, table_.width));
  }
  if (swapped_) {
    throw InputError(table_.header_start, say::kSwapped(table_.rows, table_.width, table_.cells));
  }
}

InputError Layout::blame_odd_line() const {
  return {{odd_->number, 1}, say::kWrongLength(odd_->length, table_.width, table_.cells)};
}

}  // namespace gabarito
