// How every form of the results puts a mark.
#pragma once

#include <string>
#include <vector>

#include "week/marking/gradebook.h"

namespace gabarito {

// A dash where there is no verdict.
std::string verdict_of(const Mark& mark);
// Where they are not known, it says what is.
Text points_of(const Mark& mark);
// A dash where nothing was handed in.
Text points_of(const Gradebook& book, const Gradebook::Standing& standing);
Text total_of(const Gradebook::Row& row);
// For the student: "30 of 100".
Text out_of(std::optional<double> points, double most, bool review);

// With its line. Empty for an accepted program with nothing to remark.
Text cause_with_line(const Mark& mark);
// Why the standing is short of full points, in one line. Empty if it is not.
Text remark_on(const Gradebook& book, const Gradebook::Standing& standing);
// "Student — problems: why" for all that waits for a person.
std::vector<Text> reviews_of(const Gradebook& book);

Text counts_of(const Gradebook& book);
// What the tests left unsaid, and how to say it.
std::vector<Text> notes_on(const Gradebook& book);

// The table that people read: for a list, students by problems; for one problem, a row for each
// program.
struct TableCell {
  std::string text;
  bool is_number = false;
  std::optional<bool> is_good;
  std::optional<std::size_t> report;  // the handin that it tells of
  bool is_prose = false;
};
// The first row has the titles.
std::vector<std::vector<TableCell>> table_of(const Gradebook& book, Language language);

// The student of each handin.
const Student& student_of(const Gradebook& book, const Handin& handin);

}  // namespace gabarito
