#include "week/results/csv.h"

#include <algorithm>

#include "gabarito/error.h"
#include "library/text/search.h"
#include "week/results/phrases.h"

namespace gabarito {
namespace {

std::string_view take_start(std::string_view& text, std::size_t size) {
  const std::string_view start = text.substr(0, size);
  text.remove_prefix(start.size());
  return start;
}

// Inside quotation marks, a doubled one stands for one.
std::string_view take_cell(std::string_view& text, char separator, std::size_t row) {
  std::size_t end = 0;
  while (end < text.size() && text[end] == '"') {
    end = text.find('"', end + 1);
    if (end++ == std::string_view::npos) throw UsageError(say::kOpenQuote(row));
  }
  return take_start(text, text.find_first_of(std::string{separator, '\r', '\n'}, end));
}

}  // namespace

CsvFile::CsvFile(std::string_view text) {
  if (const std::size_t first = text.find_first_of(",;\t"); first != std::string_view::npos)
    separator_ = text[first];
  while (!text.empty()) {
    Row& row = rows_.emplace_back();
    row.cells.emplace_back(take_cell(text, separator_, rows()));
    while (text.starts_with(separator_)) {
      text.remove_prefix(1);
      row.cells.emplace_back(take_cell(text, separator_, rows()));
    }
    row.ending = take_start(text, text.find_first_not_of("\r\n"));
    if (rows() > 1 && joined(row.cells, "").find_first_not_of("\" \t") == std::string::npos) {
      rows_.pop_back();
    } else if (row.cells.size() != columns()) {
      throw UsageError(say::kRowWidth(rows(), row.cells.size(), columns()));
    }
  }
}

std::string CsvFile::at(std::size_t row, std::size_t column) const {
  const std::string& cell = rows_[row].cells[column];
  return cell.starts_with('"') ? replaced(cell.substr(1, cell.rfind('"') - 1), "\"\"", "\"") : cell;
}

void CsvFile::set(std::size_t row, std::size_t column, std::string_view value) {
  const bool is_plain = value.find_first_of("\",;\t\r\n ") == std::string_view::npos;
  rows_[row].cells[column] =
      is_plain ? std::string(value) : '"' + replaced(value, "\"", "\"\"") + '"';
}

std::string CsvFile::text() const {
  std::string text;
  for (const Row& row : rows_) text += joined(row.cells, {&separator_, 1}) + row.ending;
  return text;
}

}  // namespace gabarito
