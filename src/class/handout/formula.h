#pragma once

#include <string>
#include <string_view>

// The TeX between a statement's dollar signs. A command that is not known is shown as it was typed.
namespace gabarito {

std::string formula_text(std::string_view tex);
std::string formula_html(std::string_view tex);
// With its dollar signs, if all of it is known. Any other could make TeX do more than typeset.
std::string formula_tex(std::string_view tex);

// In TeX's text, ≤ and its like become formulas, since few fonts have them.
std::string with_tex_symbols(std::string text);

}  // namespace gabarito
