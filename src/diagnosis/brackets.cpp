#include "diagnosis/brackets.h"

#include <algorithm>

#include "syntax/places.h"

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

}  // namespace

const Node* unmatched_bracket(const Syntax& syntax) {
  Nodes all = tokens(syntax);
  std::erase_if(all, [](const Node* token) {
    return token->inside(Role::kString) != nullptr || token->type == "preproc_arg";
  });
  if (const Node* parenthesis = unmatched(all, "(", ")")) return parenthesis;
  if (const Node* square = unmatched(all, "[", "]")) return square;
  const Node* brace = unmatched(all, "{", "}");
  if (brace == nullptr) return nullptr;
  const Node* likelier = out_of_line(syntax, all, brace->text == "{" ? "}" : "{");
  return likelier != nullptr ? likelier : brace;
}

}  // namespace gabarito
