#include "program/syntax/literals.h"

#include <algorithm>

#include "library/text/search.h"
#include "program/language.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

using Kind = Stretch::Kind;

// Each of these measures what the code starts with, and gives 0 if it is no such thing.
std::size_t space_length(std::string_view code) {
  if (is_one_of(code.substr(0, 2), R"(\n \t \r %n)")) return 2;
  return code.front() > 0 && code.front() <= ' ' ? 1 : 0;
}

std::size_t blank_length(const Node& literal, std::string_view code) {
  for (const Node* part : literal.parts) {
    if (part->is(Trait::kInterpolation) && part->text.data() == code.data())
      return part->text.size();
  }
  if (code.starts_with('{')) {
    const std::size_t end = code.find_first_not_of("0123456789", 1);
    return end < code.size() && is_one_of(code.substr(end, 1), ": }") ? code.find('}') + 1 : 0;
  }
  if (!code.starts_with('%')) return 0;
  const std::size_t end = code.find_first_not_of("-+#*.0123456789lhLIz", 1);
  if (end < code.size() && code[end] == '[') return code.find(']') + 1;
  return end < code.size() && mentions("diufFeEgGxXosc", {code.substr(end, 1)}) ? end + 1 : 0;
}

bool writes_to_errors(const Node& node) { return mentions(node.text, {"cerr", "stderr", ".err"}); }

bool is_text(const Node& node) {
  return node.role == Role::kString ||
         (node.role == Role::kBinary && node.children[1]->text == "+" &&
          std::ranges::any_of(node.parts, [](const Node* part) { return is_text(*part); }));
}

void add_values(Nodes& values, const Node& node) {
  const bool joins =
      node.role == Role::kBinary && (is_text(node) || node.children[1]->text == "<<");
  if (joins) {
    for (const Node* part : node.parts) add_values(values, *part);
  } else if (node.role != Role::kString && !node.is(Trait::kNamesNoVariable) &&
             !mentions(node.text, {"cout", "endl", "stdout", "fixed", "setprecision"})) {
    values.push_back(&node);
  }
}

}  // namespace

std::string Stretch::text() const {
  std::string plain;
  for (std::size_t i = 0; i < code.size(); ++i) {
    if (i + 1 < code.size() && (code[i] == '\\' || code.substr(i, 2) == "%%")) ++i;
    plain += code[i];
  }
  return plain;
}

std::vector<Stretch> stretches_of(const Node& literal) {
  std::string_view code = literal.text;
  const std::size_t start = code.find_first_of("\"'`");
  if (start == std::string_view::npos) return {{Kind::kQuote, code}};
  const std::size_t quotes = code.size() >= start + 6 && code[start + 1] == code[start] ? 3 : 1;
  if (code.size() < start + 2 * quotes) return {{Kind::kQuote, code}};
  std::vector<Stretch> all{{Kind::kQuote, code.substr(0, start + quotes)}};
  code = code.substr(start + quotes, code.size() - start - 2 * quotes);

  const auto take = [&](Kind kind, std::size_t length) {
    // Spaces between words are part of the text.
    if (kind == Kind::kText && all.size() > 2 && all.end()[-2].kind == Kind::kText &&
        all.back().code.find_first_not_of(' ') == std::string_view::npos)
      all.pop_back();
    const bool goes_on = kind != Kind::kBlank && all.back().kind == kind;
    const char* const first = goes_on ? all.back().code.data() : code.data();
    if (goes_on) all.pop_back();
    code.remove_prefix(std::min(length, code.size()));
    all.push_back({kind, {first, code.data()}});
  };
  while (!code.empty()) {
    if (const std::size_t space = space_length(code)) {
      take(Kind::kSpace, space);
    } else if (const std::size_t blank = blank_length(literal, code)) {
      take(Kind::kBlank, blank);
    } else {
      take(Kind::kText, code.starts_with('\\') || code.starts_with("%%") ? 2 : 1);
    }
  }
  all.push_back({Kind::kQuote, literal.text.substr(literal.text.size() - quotes)});
  return all;
}

std::string restated(const Node& literal, const std::function<std::string(const Stretch&)>& code) {
  std::string text;
  for (const Stretch& stretch : stretches_of(literal)) text += code(stretch);
  return text;
}

std::string escaped(std::string_view text) {
  return replaced(replaced(replaced(text, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n");
}

Nodes printable_literals(const Syntax& syntax) {
  const std::string_view prompting = syntax.language().idioms.prompting_calls;
  return nodes_where(syntax, [&](const Node& node) {
    if (node.role != Role::kString || node.inside(Role::kImport) != nullptr) return false;
    const Node* outer = node.parent;
    for (; outer->parent != nullptr && !is_statement(*outer); outer = outer->parent) {
      if (outer->role == Role::kCall && is_one_of(callee(*outer).text, prompting)) return true;
      if (reads(*outer) || (prints(*outer) && writes_to_errors(*outer))) return false;
      if (outer->role == Role::kBinary && is_one_of(outer->children[1]->text, "== != === !== in"))
        return false;
    }
    return node.parent->role != Role::kAction;  // or it is a comment
  });
}

Nodes printers(const Syntax& syntax) {
  Nodes found = nodes_where(syntax, [&](const Node& node) {
    if (node.role == Role::kCall &&
        is_one_of(callee(node).text, syntax.language().idioms.prompting_calls))
      return !arguments(node).empty();
    return prints(node) && !writes_to_errors(node);
  });
  for (const Node*& whole : found) {
    while (whole->role == Role::kBinary && whole->parent->role == Role::kBinary)
      whole = whole->parent;
  }
  return found;
}

Nodes values_printed_by(const Node& printer) {
  Nodes values;
  for (const Node* part : printer.role == Role::kCall ? arguments(printer) : Nodes{&printer})
    add_values(values, *part);
  return values;
}

}  // namespace gabarito
