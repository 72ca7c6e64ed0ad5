#pragma once

#include <string>

#include "week/marking/gradebook.h"

namespace gabarito {

std::string gradebook_text(const Gradebook& book, const Style& style);
// For a spreadsheet set up for Brazil, in either language: semicolons and decimal commas.
std::string gradebook_csv(const Gradebook& book, Language language);
std::string gradebook_json(const Gradebook& book, Language language);
// The coach's page: the table, the causes that the class shares, and every report.
std::string gradebook_html(const Gradebook& book, Language language);

}  // namespace gabarito
