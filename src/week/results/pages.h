// What the coach's page and the students' have in common.
#pragma once

#include <string>

#include "week/marking/gradebook.h"

namespace gabarito {

// Up to its heading.
std::string results_page_start(const std::string& title, const std::string& subtitle,
                               Language language);

// All that is known of one student's work, and nothing of anyone else's. Its headings are of that
// level.
std::string reports_html(const Gradebook& book, std::size_t student, int level, Language language);

}  // namespace gabarito
