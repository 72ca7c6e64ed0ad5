#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "library/input/kernel/scan.h"
#include "library/input/table.h"

namespace gabarito {

// Takes a table's text in order and passes its numbers to the sink. It keeps the count and the
// position, and chooses which fault to report.
class Collector {
 public:
  Collector(Tokenizer& tokenizer, const Table& table, TableSink& sink)
      : tokenizer_(tokenizer), table_(table), sink_(sink), layout_(table) {}

  // Takes any text, number by number.
  void tokenize(std::string_view text);
  // Takes scanned text at once, through `take`. Returns false if it must be tokenized after all.
  bool accept(std::string_view text, const Scan& scan, const std::function<bool()>& take);
  void finish();

  double fraction_done() const;

 private:
  void add(Number number);
  bool odd_line_explains_fault() const;

  Tokenizer& tokenizer_;
  const Table& table_;
  Field cell_ = table_.cell;
  TableSink& sink_;
  Layout layout_;
  // A missing number shifts all later rows, so what the sink refuses may be a mere symptom. Its
  // complaint waits until the count is known, if a line of the wrong length came before it.
  std::optional<InputError> fault_;
};

}  // namespace gabarito
