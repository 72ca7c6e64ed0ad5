#pragma once

#include <string>

#include "problem/given/package.h"

// A statement's Markdown, with tables and $formulas$, in other notations. Whatever else it holds
// stays text: HTML, TeX, and links. Its only pictures are the problem's own files.
namespace gabarito {

std::string markdown_as_text(const GivenStatement& statement, const Style& style);
// With its pictures inside.
std::string markdown_as_html(const GivenStatement& statement, Language language);
// These two name its pictures by `figure_name`.
std::string markdown_as_tex(const GivenStatement& statement, Language language);
std::string markdown_as_plain_markdown(const GivenStatement& statement, Language language);

std::string figure_name(const GivenStatement& statement, const Entry& image);

}  // namespace gabarito
