#pragma once

#include <string>
#include <string_view>

namespace gabarito {

// The LaTeX that statements use: headings, emphasis, lists, code, pictures and formulas. Of a
// command that it does not know, only the text in its braces is left.
std::string latex_to_markdown(std::string_view latex);

// As a block of code.
std::string fenced(std::string_view text);

}  // namespace gabarito
