#include "program/edits/editor.h"

#include <algorithm>
#include <set>
#include <utility>

#include "library/text/search.h"
#include "program/language.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

bool is_number_macro(const Node& macro) {
  const Node* body = macro.is(Trait::kValueMacro) ? macro.child("value") : nullptr;
  return body != nullptr && body->text.find_first_of("0123456789-(") == 0;
}

// "long" for vector<long long> and long[][]. Empty for a type that is not made of numbers.
std::string_view number_type(const Idioms& idioms, const Variable& variable) {
  if (variable.value != nullptr && variable.value->role == Role::kFunction) return "";
  if (variable.name->parent->role == Role::kMacro && !is_number_macro(*variable.name->parent))
    return "";
  if (variable.type == nullptr) return "int";
  std::string_view found;
  for (const std::string_view word : split(variable.type->text, "<>[], :")) {
    if (is_one_of(word, idioms.other_types)) return "";
    if (found.empty() && is_one_of(word, idioms.number_types)) found = word;
  }
  return found;
}

bool is_indexed(const Node& node) {
  return node.parent->role == Role::kSubscript && &indexed(*node.parent) == &node;
}

int rank_of_cell(const Editor& editor, const Node& cell) {
  if (index(cell).is(Trait::kSlice)) return 1;
  const Node& list = indexed(cell);
  const bool is_known = list.role == Role::kName || list.role == Role::kSubscript;
  if (editor.is_typed() && is_known && editor.rank(list) < 0) return -1;
  return std::max(editor.rank(list) - 1, is_indexed(cell) ? 1 : 0);
}

bool gives_number(const Syntax& syntax, const Node& call) {
  const std::string_view name = callee(call).text;
  const auto defines_it = [&](const Node& node) {
    return node.role == Role::kFunction &&
           !mentions(node.text.substr(0, node.text.find('(')), {"bool", "[]", "<", "String"}) &&
           (function_name(node) == name || node.parent->children[0]->text == name);
  };
  return call.parent->role != Role::kAction &&
         (is_one_of(name, syntax.language().idioms.numeric_calls) ||
          std::ranges::any_of(syntax.nodes(), defines_it));
}

// Whether the member is used as a plain value: not called, indexed or looped over.
bool is_plain_field(const Node& member) {
  return !is_one_of(member.field, "function object") && member.parent->role != Role::kSubscript &&
         member.parent->role != Role::kLoop;
}

}  // namespace

bool is_open(const Node& node) {
  for (const Node* outer = &node; outer != nullptr; outer = outer->parent) {
    if (outer->role == Role::kImport || (outer->role == Role::kMacro && !is_number_macro(*outer)) ||
        outer->is(Trait::kNotEdited) ||
        (outer->field == "value" && outer->parent->is(Trait::kCase)))
      return false;
  }
  return true;
}

std::vector<Edit> all_edits(const Syntax& syntax, const Variables& variables, const Clues& clues) {
  Editor editor{syntax, variables, clues};
  for (const Node& node : syntax.nodes()) {
    if (node.parent == nullptr || !is_open(node)) continue;
    for (const auto propose :
         {edit_traps, edit_operators, edit_conditions, edit_values, edit_constants, edit_strings,
          edit_orders, edit_statements, add_statements, add_cases, add_remainder}) {
      propose(editor, node);
    }
  }
  for (const Variable& variable : variables.all()) {
    if (is_open(*variable.name)) edit_declarations(editor, variable);
  }
  edit_output(editor);
  edit_types(editor);

  std::vector<Edit> edits = std::move(editor.edits);
  const auto keep_cheapest = [&] {
    std::ranges::stable_sort(edits, {}, &Edit::cost);
    std::set<std::pair<Changes, bool>> seen;
    std::erase_if(edits, [&](const Edit& edit) {
      return !seen.emplace(edit.changes, edit.large_only).second;
    });
  };
  keep_cheapest();
  const std::vector<Edit> repeated = repeated_edits(edits);
  edits.insert(edits.end(), repeated.begin(), repeated.end());
  keep_cheapest();

  editor.edits.clear();
  borrow_expressions(editor);
  std::erase_if(editor.edits, [&](const Edit& borrowed) {
    const std::string text = changed(syntax, *borrowed.place, borrowed.changes);
    const auto own = std::ranges::find_if(edits, [&](const Edit& edit) {
      return edit.changes.size() == 1 && borrowed.place->contains(*edit.changes[0].node) &&
             changed(syntax, *borrowed.place, edit.changes) == text;
    });
    if (own != edits.end()) own->cost = std::min(own->cost, borrowed.cost);
    return own != edits.end();
  });
  append(edits, editor.edits);
  keep_cheapest();
  return edits;
}

std::string mended(const Syntax& syntax, const Changes& changes) {
  std::string source = changed(syntax, changes);
  for (const auto& [word, signs, line] : syntax.language().idioms.libraries) {
    const auto uses_it = [&, word = word](const Change& change) {
      return mentions(change.text, {word}) && !mentions(syntax.source(), {word});
    };
    if (std::ranges::any_of(changes, uses_it) && !mentions(source, split(signs, " ")))
      source.insert(0, formatted("{}\n", line));
  }
  return source;
}

void Editor::offer(Changes changes, const Rule& slip, const Node& place, double cost) {
  std::erase_if(changes, [](const Change& change) {
    return change.where == Change::Where::kInstead && change.text == change.node->text;
  });
  if (changes.empty()) return;
  const bool is_below = changes[0].node == &place && changes[0].where == Change::Where::kAfter;
  edits.push_back({std::move(changes), slip, &place, cost});
  edits.back().lines_below = is_below ? int(std::ranges::count(place.text, '\n')) : 0;
}

void Editor::offer_at_once(Changes changes, const Rule& slip, const Node& place, double cost) {
  const std::size_t before = edits.size();
  offer(std::move(changes), slip, place, cost);
  if (edits.size() > before) edits.back().at_once = true;
}

void Editor::offer_about(std::string detail, Changes changes, const Rule& slip, const Node& place,
                         double cost) {
  edits.push_back({std::move(changes), slip, &place, cost, false, false, false, std::move(detail)});
}

void Editor::offer_for_large(const Node& node, const std::string& text, const Rule& slip,
                             const Node& place, double cost) {
  edits.push_back({{{&node, text}}, slip, &place, cost, true});
}

void Editor::replace(const Node& node, const std::string& text, const Rule& slip, double cost) {
  const Node& parent = *node.parent;
  const bool loose =
      node.role != Role::kMark && (mentions(text, {" + ", " - ", " ? "}) || text.starts_with('-'));
  const bool tight =
      parent.role == Role::kUnary || parent.role == Role::kMember ||
      (parent.role == Role::kBinary &&
       (is_one_of(parent.children[1]->text, "* / % // **") || mentions(text, {" ? "}) ||
        (parent.children[1]->text == "-" && parent.children[0] != &node)));
  const Node* shown = node.role == Role::kMark ? &parent : &node;
  const auto says_too_little = [&] {
    return shown->role == Role::kArguments || shown->role == Role::kParentheses ||
           shown->is(Trait::kCommaList) || shown->is(Trait::kIndexList) ||
           ((shown->text.size() < 6 || shown->role == Role::kNumber) &&
            shown->role != Role::kBinary && shown->role != Role::kAssignment);
  };
  while (says_too_little() && !is_statement(*shown) && shown->parent->parent != nullptr)
    shown = shown->parent;
  offer({{&node, loose && tight ? "(" + text + ")" : text}}, slip, *shown, cost);
}

bool Editor::can_stand_for(const Variable& variable, const Node& value) const {
  if (!is_typed()) return true;
  if (is_constant(variable) && is_target(value)) return false;
  const Variable* usual = variables.of(base(value));
  const bool converts = idioms.converts != nullptr && idioms.converts(value);
  return (converts && rank(value) == 0) ||
         number_type(idioms, variable) == (usual != nullptr ? number_type(idioms, *usual) : "int");
}

int Editor::rank(const Node& expression) const {
  const auto& parts = expression.parts;
  switch (expression.role) {
    case Role::kName: {
      const Variable* variable = variables.of(expression);
      return variable != nullptr && !number_type(idioms, *variable).empty() ? variable->rank : -1;
    }
    case Role::kSubscript:
      return rank_of_cell(*this, expression);
    case Role::kParentheses:
      return parts.size() == 1 && expression.field != "condition" ? rank(*parts[0]) : -1;
    case Role::kBinary: {
      const bool arithmetic = is_one_of(expression.children[1]->text, "+ - * / % // **");
      return arithmetic && rank(*parts.front()) == 0 && rank(*parts.back()) == 0 ? 0 : -1;
    }
    case Role::kCall:
      return gives_number(syntax, expression) ? 0 : -1;
    case Role::kMember:
      return is_stored(expression) && is_plain_field(expression) ? 0 : -1;
    case Role::kUnary:
      return expression.text.starts_with('-') ? 0 : -1;
    default:
      return expression.role == Role::kNumber || expression.role == Role::kChoice ? 0 : -1;
  }
}

std::vector<const Variable*> Editor::visible(const Node& place, int rank) const {
  std::vector<const Variable*> found = variables.visible_at(place);
  std::erase_if(found, [&](const Variable* variable) {
    return variable->rank != rank || number_type(idioms, *variable).empty() ||
           is_one_of(variable->name->text, "_ args argv argc") ||
           (variable->value != nullptr && variable->value->contains(place));
  });
  return found;
}

bool Editor::fits(const Node& code, const Node& place) const {
  return std::ranges::all_of(all_in(code), [&](const Node* node) {
    const Variable* variable = variables.of(*node);
    if (variable == nullptr || code.contains(*variable->name)) return true;
    const Variable* there = variables.find(node->text, place);
    return there != nullptr && there->rank == variable->rank;
  });
}

Nodes Editor::cells_near(const Node& place) const {
  constexpr std::size_t kMost = 6;
  const Node* function = place.inside(Role::kFunction);
  Nodes cells = all_in(function != nullptr ? *function : syntax.root());
  std::erase_if(cells, [&](const Node* node) {
    return node->role != Role::kSubscript || rank(*node) != 0 || !fits(*node, place) ||
           (is_stored(*node) && rank(place) == 0 &&
            !can_stand_for(*variables.of(base(*node)), place));
  });
  std::ranges::stable_sort(cells, {},
                           [&](const Node* cell) { return std::abs(cell->line - place.line); });
  std::set<std::string_view> seen;
  std::erase_if(cells, [&](const Node* cell) {
    return seen.size() == kMost || !seen.insert(cell->text).second;
  });
  return cells;
}

std::string operand(const Node& node) {
  const bool loose = node.role == Role::kBinary || node.role == Role::kChoice;
  return loose ? formatted("({})", node.text) : std::string(node.text);
}

bool is_comparison(const Node& node) {
  return node.role == Role::kBinary && is_one_of(node.children[1]->text, "< <= > >= == != === !==");
}

bool is_target(const Node& expression) {
  const Node& parent = *expression.parent;
  const std::string_view before = parent.children[0]->text;
  const Node* first = &parent;  // of `in >> a >> b`
  while (first->role == Role::kBinary && !first->is(Trait::kReads)) first = first->children[0];
  return parent.role == Role::kUpdate || (parent.role == Role::kUnary && before == "&") ||
         (expression.field == "left" && parent.role != Role::kBinary) ||
         parent.is(Trait::kPattern) || (first->role == Role::kBinary && first->is(Trait::kReads));
}

const Node& declarator_of(const Variable& variable) {
  const Node* node = variable.name;
  while (node->parent->is(Trait::kDeclarator)) node = node->parent;
  return *node;
}

}  // namespace gabarito
