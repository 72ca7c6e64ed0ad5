// Slips in how a program is written, which a compiler notices only later.
#include <algorithm>

#include "library/text/search.h"
#include "program/messages/explanations.h"
#include "program/messages/rules.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

int indentation(const Syntax& syntax, int line) {
  const std::string_view text = syntax.line(line);
  const std::string_view margin = text.substr(0, text.find_first_not_of(" \t"));
  return int(margin.size() + 3 * std::ranges::count(margin, '\t'));
}

// The first that closes nothing, or else the first that is left open.
const Node* unmatched(const Nodes& all, std::string_view open, std::string_view close) {
  Nodes waiting;
  for (const Node* token : all) {
    if (token->text == open) waiting.push_back(token);
    if (token->text != close) continue;
    if (waiting.empty()) return token;
    waiting.pop_back();
  }
  return waiting.empty() ? nullptr : waiting.front();
}

// The first pair of braces that are not lined up, in the way that a lack of `missing` would cause.
const Node* out_of_line(const Syntax& syntax, const Nodes& all, std::string_view missing) {
  std::vector<std::pair<const Node*, int>> waiting;  // with the line on which its statement starts
  std::vector<int> parentheses;
  int start = 0;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Node& token = *all[i];
    if (token.text == "{") waiting.emplace_back(&token, start > 0 ? start : token.line);
    if (token.text == "(") parentheses.push_back(token.line);
    start = token.text == ")" && !parentheses.empty() ? parentheses.back() : 0;
    if (start > 0) parentheses.pop_back();
    if (token.text != "}" || waiting.empty()) continue;

    const auto [open, line] = waiting.back();
    waiting.pop_back();
    if (all[i - 1]->line == token.line) continue;
    const int shift = indentation(syntax, token.line) - indentation(syntax, line);
    if (missing == "}" && shift < 0) return open;
    if (missing == "{" && shift > 0) return &token;
  }
  return nullptr;
}

// Among braces, the indentation tells which one it is.
const Node* lone_bracket(const Syntax& syntax) {
  Nodes all = tokens(syntax);
  std::erase_if(all, [](const Node* token) {
    return token->inside(Role::kString) != nullptr || token->is(Trait::kMacroBody);
  });
  if (const Node* parenthesis = unmatched(all, "(", ")")) return parenthesis;
  if (const Node* square = unmatched(all, "[", "]")) return square;
  const Node* brace = unmatched(all, "{", "}");
  if (brace == nullptr) return nullptr;
  const Node* likelier = out_of_line(syntax, all, brace->text == "{" ? "}" : "{");
  return likelier != nullptr ? likelier : brace;
}

}  // namespace

std::optional<Cause> unmatched_bracket(const Message& error) {
  const Node* mark = lone_bracket(error.syntax);
  if (mark == nullptr || mark->line > error.line) return std::nullopt;
  if (!error.syntax.grammar().indents && is_one_of(mark->text, "{ }"))
    return (mark->text == "{" ? rule::kOpenBrace : rule::kExtraBrace)().at(mark->line);
  const bool opens = is_one_of(mark->text, "( [ {");
  return (opens ? rule::kNeverClosed : rule::kNeverOpened)(mark->text).at(mark->line);
}

// A compiler may notice a missing semicolon only at the next word, some lines below.
std::optional<Cause> missing_semicolon(const Message& error) {
  const std::string_view text = error.syntax.line(error.line);
  const std::string_view margin = text.substr(0, text.find_first_not_of(" \t"));
  const auto widest_margin = std::ssize(margin) + 7 * std::ranges::count(margin, '\t');
  // A column may count a tab as up to eight, and some compilers give none.
  const bool noticed_late =
      error.column > 0 && error.column <= widest_margin + 1 && mentions(error.text, {" before "});
  const Nodes all = tokens(error.syntax);
  const auto next = std::ranges::upper_bound(all, error.line - int(noticed_late), {}, &Node::line);
  if (next == all.begin() || (next != all.end() && (*next)->text == "{")) return std::nullopt;
  const Node* last = *std::prev(next);
  if (is_one_of(last->text, "; { ,")) return std::nullopt;
  // In the middle of a line, many other slips get the same message.
  const Node* marked = node_at(error.syntax, error.line, error.column);
  const bool mid_line = !noticed_late && marked != nullptr && marked->end() < last->start;
  return mid_line ? std::optional<Cause>() : rule::kMissingSemicolon().at(last->line);
}

std::optional<Cause> commas_in_for(const Message& error) {
  std::string header;  // the punctuation directly inside its parentheses
  std::optional<int> depth;
  for (const Node* token : tokens(error.syntax)) {
    if (!depth && token->line == error.line && token->text == "for") depth = 0;
    if (!depth) continue;
    *depth += int(is_one_of(token->text, "( [ {")) - int(is_one_of(token->text, ") ] }"));
    if (*depth == 0 && token->text != "for") break;
    if (*depth == 1 && is_one_of(token->text, "; , : of in")) header += token->text;
  }
  if (!is_one_of(header, ",, ,; ;,")) return std::nullopt;
  return rule::kCommasInFor().at(error.line);
}

std::optional<Cause> foreign_word(const Message& error, const std::vector<Habit>& habits) {
  const std::string code = bare_code(error.syntax.line(error.line), error.syntax.grammar()) + "$";
  for (const auto& [form, word, meant] : habits) {
    const bool is_own = mentions(error.syntax.source(), {formatted("#define {}", word)});
    if (mentions(code, {form}) && !is_own) return rule::kForeignWord(word, meant).at(error.line);
  }
  return std::nullopt;
}

std::optional<Cause> foreign_keyword(const Message& error) {
  return foreign_word(error, {{" elif ( ", "elif", "else if"},
                              {" elseif ( ", "elseif", "else if"},
                              {" If ( ", "If", "if"},
                              {" While ( ", "While", "while"}});
}

}  // namespace gabarito
