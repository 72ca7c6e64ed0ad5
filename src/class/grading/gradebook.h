#pragma once

#include <string>
#include <vector>

#include "class/grading/mark.h"
#include "problem/render/report.h"

namespace gabarito {

// A class's marks, and the forms that they are written in.
struct Gradebook {
  const AnswerKey& key;
  Roster roster;
  std::vector<Mark> marks;  // one for each handin

  Text totals() const;
  // What the tests left unsaid, and how to say it.
  std::vector<Text> notes() const;
};

// Student, file, verdict, points, line and cause.
std::vector<std::string> column_titles(Language language);
// A dash where there is no verdict.
std::string verdict_of(const Mark& mark);
// Empty where the cause has none.
std::string line_of(const Mark& mark);
// Empty where there is no verdict. Where the points are not known, it says what is.
std::string points_of(const Mark& mark, Language language);

std::string gradebook_text(const Gradebook& book, const Style& style);
// For a spreadsheet set up for Brazil, in either language: semicolons and decimal commas.
std::string gradebook_csv(const Gradebook& book, Language language);
std::string gradebook_json(const Gradebook& book, Language language);
std::string gradebook_html(const Gradebook& book, Language language);

}  // namespace gabarito
