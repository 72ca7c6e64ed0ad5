#pragma once

#include <string>

#include "report/report.h"

namespace gabarito {

std::string statement_text(const Problem& problem, const Style& style);
// A whole page, in both languages.
std::string statement_html(const Problem& problem);
// HTML for the web page, which adds the title and the examples by itself.
std::string statement_fragment(const Problem& problem, Language language);
// For problemtools, which adds the examples and the limits by itself.
std::string statement_tex(const Problem& problem, Language language);

}  // namespace gabarito
