#pragma once

#include <string>
#include <vector>

#include "problem/render/report.h"

namespace gabarito {

std::string statement_text(const Problem& problem, const Style& style);
// A whole page, which prints as an A4 handout with a sheet for each language.
std::string statement_html(const Problem& problem, const std::vector<Language>& languages);
std::string example_html(std::string_view name, std::string_view input, std::string_view answer,
                         Language language);
// HTML for the web page, which adds the title and the examples by itself.
std::string statement_fragment(const Problem& problem, Language language);
// For problemtools, which adds the examples and the limits by itself.
std::string statement_tex(const Problem& problem, Language language);
// For MOJ, which adds the title too.
std::string statement_markdown(const Problem& problem, Language language);

}  // namespace gabarito
