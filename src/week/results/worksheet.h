#pragma once

#include <optional>
#include <string>
#include <vector>

#include "week/marking/gradebook.h"
#include "week/results/csv.h"

namespace gabarito {

// The grading worksheet of a Moodle assignment, in English or Portuguese. It goes back as it came,
// but for the marks and the feedback.
class Worksheet {
 public:
  // Throws UsageError.
  explicit Worksheet(std::string_view bytes);

  Language language() const { return language_; }

  // Gives each student the number of the row that is surely theirs, or none, and returns a note on
  // each who has none. Throws UsageError if nobody has one.
  std::vector<Text> identify(Roster& roster) const;

  struct Filled {
    std::string csv;
    std::vector<Text> notes;  // on each student whose mark was not written
  };
  // A row that has another mark already is left alone, unless `replace`.
  Filled filled(const Gradebook& book, Language language, bool replace) const;

 private:
  struct Participant {
    std::size_t row;
    std::string number;
    Words name;  // none where the marking is anonymous
    double maximum;
  };

  std::optional<std::size_t> column(const Text& titles) const;
  std::size_t required_column(const Text& titles) const;
  const Participant* find(const Student& student) const;

  CsvFile file_;
  bool has_byte_order_mark_;
  Language language_;
  std::vector<Participant> participants_;
};

}  // namespace gabarito
