#include "problem/render/formula.h"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <map>

#include "library/text/format.h"
#include "library/text/markup.h"
#include "library/text/search.h"
#include "library/text/unicode.h"

namespace gabarito {
namespace {

using Symbols = std::map<std::string_view, std::string_view>;

Symbols symbols_from(std::string_view pairs) {
  const auto words = split(pairs, " ");
  Symbols symbols;
  for (std::size_t i = 0; i < words.size(); i += 2) symbols[words[i]] = words[i + 1];
  return symbols;
}

// These have a space on each side.
const Symbols& relations() {
  static const Symbols symbols = symbols_from(
      "le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ ne ≠ neq ≠ lt < gt > approx ≈ equiv ≡ in ∈ "
      "notin ∉ "
      "subset ⊂ subseteq ⊆ cup ∪ cap ∩ to → rightarrow → leftarrow ← Rightarrow ⇒ times × cdot · "
      "div ÷ "
      "oplus ⊕ land ∧ wedge ∧ lor ∨ vee ∨ mid | bmod mod mod mod");
  return symbols;
}

const Symbols& signs() {
  static const Symbols symbols = symbols_from(
      "ldots … dots … cdots ⋯ pm ± infty ∞ sum ∑ prod ∏ lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ langle ⟨ "
      "rangle ⟩ "
      "lvert | rvert | vert | neg ¬ forall ∀ exists ∃ emptyset ∅ circ ∘ ell ℓ alpha α beta β gamma "
      "γ delta δ "
      "epsilon ε varepsilon ε theta θ lambda λ mu μ pi π sigma σ phi φ omega ω Delta Δ Sigma Σ { { "
      "} } "
      "% % $ $ & & # # _ _ | ‖");
  return symbols;
}

constexpr std::string_view kFunctions = "max min log ln gcd sin cos tan exp lim deg";
constexpr std::string_view kSpaces = ", ; : quad qquad";
constexpr std::string_view kSizes = "left right big Big bigl bigr limits displaystyle !";
constexpr std::string_view kWords =
    "text textrm textbf textit texttt mathrm mathtt operatorname mbox";
constexpr std::string_view kFonts = "mathbf mathit mathbb mathcal mathsf";

class Formula {
 public:
  Formula(std::string_view tex, bool as_html) : rest_(tex), as_html_(as_html) {}

  std::string whole() { return joined(split(group(0), " "), " "); }

  bool is_all_known = true;

 private:
  std::string group(int depth) {
    std::string text;
    while (!rest_.empty() && !(depth > 0 && rest_[0] == '}')) text += atom(depth);
    is_all_known &= depth == 0 || !rest_.empty();
    take(1);
    return text;
  }

  std::string_view take(std::size_t bytes) {
    while (bytes < rest_.size() && continues_character(rest_[bytes])) ++bytes;
    const std::string_view taken = rest_.substr(0, bytes);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string plain(std::string_view text) const {
    return as_html_ ? escape_html(text) : std::string(text);
  }

  std::string argument(int depth) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
    is_all_known &= !rest_.empty() && rest_[0] != '^';
    return rest_.empty() ? "" : atom(depth + 1);
  }

  // In parentheses, unless it is one number or one letter.
  std::string operand(int depth) {
    const std::string text = argument(depth);
    return mentions(text, {" ", "+", "-", "/ ", "−"}) ? "(" + text + ")" : text;
  }

  std::string atom(int depth) {
    constexpr int kDeepest = 30;
    const std::string_view first = take(1);
    is_all_known &= depth < kDeepest && !is_one_of(first, "} % # & $");
    if (depth >= kDeepest) return plain(first);
    if (first == "{") return group(depth + 1);
    if (first == "\\") return command(depth);
    if (first == "^" || first == "_") return script(first, depth);
    if (first == "~" || first == "\n") return " ";
    if (is_one_of(first, "< > =")) return " " + plain(first) + " ";
    const bool is_variable =
        as_html_ && !in_words_ && std::isalpha(static_cast<unsigned char>(first[0])) != 0;
    return is_variable ? formatted("<i>{}</i>", first) : plain(first);
  }

  std::string script(std::string_view mark, int depth) {
    if (as_html_) return formatted("<{0}>{1}</{0}>", mark == "^" ? "sup" : "sub", argument(depth));
    const auto small = split(mark == "^" ? "⁰ ¹ ² ³ ⁴ ⁵ ⁶ ⁷ ⁸ ⁹" : "₀ ₁ ₂ ₃ ₄ ₅ ₆ ₇ ₈ ₉", " ");
    const std::string text = operand(depth);
    if (text.find_first_not_of("0123456789") != std::string::npos)
      return formatted("{}{}", mark, text);
    std::string digits;
    for (const char digit : text) digits += small[digit - '0'];
    return digits;
  }

  std::string command(int depth) {
    const auto letters =
        std::ranges::find_if_not(rest_, [](unsigned char c) { return std::isalpha(c); }) -
        rest_.begin();
    const std::string_view name = take(std::max<std::size_t>(letters, 1));
    if (relations().contains(name)) return " " + plain(relations().at(name)) + " ";
    if (signs().contains(name)) return plain(signs().at(name));
    if (is_one_of(name, kFunctions)) return std::string(name);
    if (name == " " || is_one_of(name, kSpaces)) return " ";
    if (is_one_of(name, kSizes)) return "";
    if (is_one_of(name, kFonts)) return argument(depth);
    if (name == "sqrt" && !rest_.starts_with('[')) return "√" + operand(depth);
    if (name == "pmod") return " (mod " + argument(depth) + ")";
    if (is_one_of(name, "frac dfrac tfrac")) {
      const std::string above = operand(depth);
      return above + "/" + operand(depth);
    }
    if (is_one_of(name, kWords)) {
      in_words_ = true;
      const std::string words = argument(depth);
      in_words_ = false;
      return name == "operatorname" ? " " + words + " " : words;
    }
    is_all_known = false;
    std::string typed = plain(formatted("\\{}", name));
    while (rest_.starts_with('{')) typed += "{" + argument(depth) + "}";
    return typed;
  }

  std::string_view rest_;
  bool as_html_;
  bool in_words_ = false;
};

// Private characters. web/src/given/statement.ts knows them too.
constexpr std::string_view kOpen = "\uE000";
constexpr std::string_view kClose = "\uE001";

// Of the formula that starts the text, or 0. As in Pandoc, R$ 5 and R$10 start none.
std::size_t formula_length(std::string_view text) {
  const std::string_view marks = text.starts_with("$$") ? "$$" : "$";
  std::size_t end = text.find(marks, marks.size() + 1);
  while (end != std::string_view::npos && text[end - 1] == '\\') end = text.find(marks, end + 1);
  if (end == std::string_view::npos || mentions(text.substr(0, end), {"\n\n", "`"})) return 0;
  const auto is_at = [&](std::size_t place, std::string_view bytes) {
    return place < text.size() && bytes.find(text[place]) != std::string_view::npos;
  };
  const bool is_money = is_at(1, " \n") || is_at(end - 1, " \n") || is_at(end + 1, "0123456789");
  return marks == "$" && is_money ? 0 : end + marks.size();
}

std::string_view inside(std::string_view formula) {
  const std::size_t marks = formula.starts_with("$$") ? 2 : 1;
  return formula.substr(marks, formula.size() - 2 * marks);
}

}  // namespace

std::string formula_text(std::string_view tex) { return Formula(tex, false).whole(); }

std::string formula_html(std::string_view tex) {
  return replaced(Formula(tex, true).whole(), "</i><i>", "");
}

std::string formula_tex(std::string_view tex) {
  Formula formula(tex, false);
  formula.whole();
  if (!formula.is_all_known) return escape_tex(tex);
  // MathJax has these two, and TeX does not.
  std::string known = replaced(replaced(tex, "\\lt", "<"), "\\gt", ">");
  for (const auto& [name, symbol] : relations()) {
    if (symbol.size() > 1 && symbol != "mod")
      known = replaced(known, symbol, formatted("\\{} ", name));
  }
  return "$" + known + "$";
}

Formulas::Formulas(std::string_view text) {
  while (!text.empty()) {
    const std::size_t length = text[0] == '$' ? formula_length(text) : 0;
    const std::string_view piece =
        text.substr(0, std::max<std::size_t>(length, text[0] == '\\' ? 2 : 1));
    markdown += length == 0 ? std::string(piece) : formatted("{}{}{}", kOpen, typed.size(), kClose);
    if (length > 0) typed.emplace_back(piece);
    text.remove_prefix(piece.size());
  }
}

std::string Formulas::put_back(std::string_view text, const Show& show) const {
  std::string result;
  for (std::size_t start = 0; (start = text.find(kOpen)) != std::string_view::npos;) {
    const std::size_t number = std::atoll(text.substr(start + kOpen.size()).data());
    result.append(text.substr(0, start)).append(number < typed.size() ? show(typed[number]) : "");
    text.remove_prefix(std::min(text.find(kClose, start), text.size() - kClose.size()) +
                       kClose.size());
  }
  return result.append(text);
}

std::string Formulas::as_text(std::string_view typed) { return formula_text(inside(typed)); }

std::string Formulas::as_html(std::string_view typed) {
  return formatted("<span class=\"formula{}\">{}</span>", typed.starts_with("$$") ? " apart" : "",
                   formula_html(inside(typed)));
}

std::string Formulas::as_tex(std::string_view typed) { return formula_tex(inside(typed)); }

std::string with_tex_symbols(std::string text) {
  for (const Symbols* symbols : {&relations(), &signs()}) {
    for (const auto& [name, symbol] : *symbols) {
      if (symbol.size() > 1 && symbol != "mod")
        text = replaced(text, symbol, formatted("$\\{}$", name));
    }
  }
  return text;
}

}  // namespace gabarito
