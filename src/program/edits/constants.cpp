// Edits that put another constant in the place of one: a likely slip of the fingers, or a value
// from the problem.
#include <algorithm>
#include <cctype>
#include <cmath>
#include <map>

#include "library/text/search.h"
#include "program/edits/editor.h"
#include "program/edits/slips.h"
#include "program/syntax/literals.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

// Each with the cost of the cheapest reason to try it.
class Choices {
 public:
  explicit Choices(std::string_view own) : own_(own) {}

  // One that looks like the program's own is likelier, wherever it comes from.
  void add(std::string_view text, double cost) {
    constexpr double kAlike = 1.5;
    const bool extends =
        own_.size() > 2 && mentions(own_, {"."}) && text.starts_with(own_.substr(0, 3));
    if (extends || (own_.size() > 1 && looks_like(text, own_)))
      cost = std::min(cost, kAlike + cost / 10);
    double& known = costs_.try_emplace(std::string(text), cost).first->second;
    known = std::min(known, cost);
  }

  template <class Texts>
  void add_all(const Texts& texts, bool numbers, double cost) {
    for (const auto& text : texts) {
      if (real_of(text).has_value() == numbers) add(text, cost);
    }
  }

  const std::map<std::string, double>& costs() const { return costs_; }

 private:
  std::string_view own_;
  std::map<std::string, double> costs_;
};

// Units, calendars, alphabets, the usual moduli and infinities.
constexpr std::string_view kFamous =
    "7 8 9 10 12 24 26 30 31 60 100 360 365 1000 1024 3600 86400 1000000 998244353 1000000007 "
    "1000000009 2147483647 3.14159 3.141592653589793";

// Those that would make this output the answer, if it were a term or a factor of it.
void add_solved(Choices& choices, const Clues& clues, double own) {
  const double got = real_of(clues.output).value_or(NAN);
  const double wanted = real_of(clues.answer).value_or(NAN);
  for (const double value :
       {own + wanted - got, own - wanted + got, own * wanted / got, own * got / wanted}) {
    if (std::abs(value) < 1e15 && std::abs(100 * value - std::round(100 * value)) < 1e-6)
      choices.add(formatted("{:.15g}", value), 3.3);
  }
}

bool is_compared(const Node& node) {
  return is_comparison(*node.parent) || node.parent->role == Role::kList ||
         node.parent->is(Trait::kCase) ||
         (node.parent->role == Role::kArguments && !prints(*node.parent->parent));
}

// A char, or a string of one.
void add_letters(Choices& choices, const Editor& editor, char own) {
  for (const int near : {own - 1, own + 1, own ^ ' '}) {
    if (std::isalnum(own) != 0 && std::isalnum(near) != 0)
      choices.add(std::string(1, char(near)), 2);
  }
  std::string seen = " ";
  for (const char letter : joined(editor.clues.of_input, "") + editor.clues.answer) {
    if (letter > ' ' && letter != '\'' && seen.size() < 8 && !mentions(seen, {{&letter, 1}}))
      seen += letter;
  }
  for (const char letter : seen) choices.add({&letter, 1}, 2.7);
}

Choices other_numbers(const Editor& editor, const Node& node, double own) {
  const Clues& clues = editor.clues;
  const bool is_small = std::abs(own) < 2;  // such a one is seldom a fact of the problem
  Choices choices(node.text);
  for (const double near : {own * 10, own / 10, own + 1, own - 1}) {
    if (own >= 10 && near == std::floor(near) && near < 1e15)
      choices.add(formatted("{:.0f}", near), 2);
  }
  choices.add_all(clues.of_statement, true, is_small ? 3.6 : 2.4);
  add_solved(choices, clues, own);
  if (real_of(clues.answer) && node.text == clues.output) choices.add(clues.answer, 1.6);
  if (is_small || node.parent->is(Trait::kTypeArguments)) return choices;
  choices.add_all(split(kFamous, " "), true, 3.4);
  for (const Node& other : editor.syntax.nodes()) {
    if (other.role == Role::kNumber && other.text.size() > 1) choices.add(other.text, 3);
  }
  if (is_comparison(*node.parent)) choices.add_all(clues.of_input, true, 3.8);
  return choices;
}

Choices other_texts(const Editor& editor, const Node& literal, std::string_view own) {
  constexpr std::string_view kAlphabets =
      "abcdefghijklmnopqrstuvwxyz ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789 aeiou AEIOU";
  constexpr double kAlike = 2;
  const Clues& clues = editor.clues;
  Choices choices(own);
  if (own.size() == 1) add_letters(choices, editor, own[0]);
  if (editor.is_typed() && literal.text.starts_with('\'')) return choices;  // a char
  choices.add_all(is_compared(literal) ? clues.of_input : clues.of_answers, false, 2.2);
  for (const std::string& word : clues.of_statement) {
    if (looks_like(word, own)) choices.add(word, kAlike);
  }
  for (const std::string_view alphabet : split(kAlphabets, " ")) {
    if (own.size() > 3 && looks_like(alphabet, own) && (own[0] < 'a') == (alphabet[0] < 'a'))
      choices.add(alphabet, kAlike);
  }
  return choices;
}

}  // namespace

void edit_constants(Editor& editor, const Node& node) {
  const auto own = real_of(node.text);
  if (!own || (node.role != Role::kNumber && !node.is(Trait::kMacroBody)) || node.field == "size")
    return;
  const Choices choices = other_numbers(editor, node, *own);
  for (const auto& [text, cost] : choices.costs()) {
    const bool is_real = mentions(node.text, {"."});
    if (is_real || !mentions(text, {"."}) || !editor.is_typed() ||
        node.parent->role == Role::kBinary)
      editor.replace(node, is_real && !mentions(text, {"."}) ? text + ".0" : text, slip::kConstant,
                     cost);
  }
}

// Minutes, or a digit, from a division that also counts the larger units.
void add_remainder(Editor& editor, const Node& node) {
  const bool is_stored = node.field == "right"
                             ? node.parent->role == Role::kAssignment
                             : node.field == "value" && node.parent->is(Trait::kInitialises);
  if (!is_stored || editor.rank(node) != 0 || !mentions(node.text, {"/"})) return;
  for (const Node& number : editor.syntax.nodes()) {
    if (number.role == Role::kNumber && number.text.size() > 1 && !mentions(number.text, {"."}))
      editor.replace(node, formatted("{} % {}", operand(node), number.text), slip::kNoRemainder,
                     2.2);
  }
}

void edit_strings(Editor& editor, const Node& node) {
  if (node.role != Role::kString || node.parent->role == Role::kAction) return;
  for (const Stretch& stretch : stretches_of(node)) {
    if (stretch.kind != Stretch::Kind::kText) continue;
    const std::string own = stretch.text();
    const Choices choices = other_texts(editor, node, own);
    for (const auto& [text, cost] : choices.costs()) {
      const auto other = [&, &text = text](const Stretch& each) {
        return each.code.data() == stretch.code.data() ? escaped(text) : std::string(each.code);
      };
      editor.replace(node, restated(node, other), slip::kText, cost);
    }
  }
}

}  // namespace gabarito
