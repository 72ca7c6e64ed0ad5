#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gabarito {

// A CSV file that is written back as it came, but for the cells that are set. Empty rows go.
class CsvFile {
 public:
  // With commas, or else semicolons or tabs, as a spreadsheet saves it. Throws UsageError.
  explicit CsvFile(std::string_view text);

  std::size_t rows() const { return rows_.size(); }
  std::size_t columns() const { return rows_.empty() ? 0 : rows_[0].cells.size(); }
  std::string at(std::size_t row, std::size_t column) const;
  void set(std::size_t row, std::size_t column, std::string_view value);

  std::string text() const;

 private:
  struct Row {
    std::vector<std::string> cells;  // with their quotation marks
    std::string ending;              // and any blank lines
  };
  std::vector<Row> rows_;
  char separator_ = ',';
};

}  // namespace gabarito
