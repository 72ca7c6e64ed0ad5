#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

// The TeX between a statement's dollar signs. A command that is not known is shown as it was typed.
namespace gabarito {

std::string formula_text(std::string_view tex);
std::string formula_html(std::string_view tex);
// With its dollar signs, if all of it is known. Any other could make TeX do more than typeset.
std::string formula_tex(std::string_view tex);

// Keeps a statement's formulas from a Markdown parser, which would take their signs for its own.
struct Formulas {
  // Is given a formula with its dollar signs.
  using Show = std::function<std::string(std::string_view typed)>;
  static std::string as_text(std::string_view typed);
  static std::string as_html(std::string_view typed);
  static std::string as_tex(std::string_view typed);

  explicit Formulas(std::string_view text);
  // Into what the parser made of `markdown`, or of a piece of it.
  std::string put_back(std::string_view text, const Show& show) const;

  std::string markdown;  // with a number in the place of each
  std::vector<std::string> typed;
};

// In TeX's text, ≤ and its like become formulas, since few fonts have them.
std::string with_tex_symbols(std::string text);

}  // namespace gabarito
