// Edits that put an expression of a right program, in the student's own names, in the place of one
// that is like it.
#include <algorithm>
#include <map>

#include "library/text/search.h"
#include "program/edits/editor.h"
#include "program/edits/slips.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

constexpr std::size_t kMostNames = 4;
constexpr std::size_t kLongest = 40;  // in tokens

bool is_condition(const Node& node) {
  const Node* owner = node.parent->role == Role::kParentheses ? node.parent->parent : node.parent;
  return condition_of(*owner) == &node;
}

// Whole conditions, and whole values that are stored, returned or passed on.
Nodes expressions_in(const Syntax& syntax) {
  return nodes_where(syntax, [](const Node& node) {
    if (node.parent == nullptr || node.role == Role::kMark || !is_open(node) ||
        all_in(node).size() > 2 * kLongest)
      return false;
    const Role outer = node.parent->role;
    const bool is_value = node.role >= Role::kName && node.role <= Role::kChoice &&
                          node.role != Role::kString && node.role != Role::kArguments &&
                          (outer == Role::kJump || outer == Role::kArguments ||
                           (outer == Role::kAssignment && node.field == "right") ||
                           (node.field == "value" && node.parent->is(Trait::kInitialises)));
    return is_value || is_condition(node);
  });
}

Words tokens_of(const Node& code) {
  Words words;
  for (const Node* node : all_in(code)) {
    if (node->children.empty() && node->inside(Role::kString) == nullptr)
      words.emplace_back(node->text);
    if (node->role == Role::kString && !node->children.empty()) words.emplace_back(node->text);
  }
  return words;
}

// An expression, with a gap for each variable.
struct Donor {
  Words tokens;
  std::vector<const Variable*> variables;
  bool is_condition;
};

// Whether a name that is no variable means something in the student's program too. One that does
// not may fail at the linker, which spoils the build for all the edits.
bool carries_over(const Node& name, const Syntax& from, const Syntax& to) {
  const auto is_use = [&](const Node& node) { return node.text == name.text; };
  const auto is_definition = [&](const Node& node) {
    return is_use(node) && is_one_of(node.field, "name declarator") &&
           node.parent->role != Role::kCall;
  };
  return std::ranges::any_of(to.nodes(), is_use) ||
         (&from.language() == &to.language() && std::ranges::none_of(from.nodes(), is_definition));
}

// From another language, only operators can be taken.
std::optional<Donor> donor_of(const Editor& editor, const Node& code, const Syntax& right,
                              const Variables& variables) {
  const Idioms& theirs = variables.language().idioms;
  Donor donor{tokens_of(code), {}, is_condition(code)};
  for (const Node* node : all_in(code)) {
    const Variable* variable = variables.of(*node);
    if (variable != nullptr && std::ranges::count(donor.variables, variable) == 0)
      donor.variables.push_back(variable);
    const bool is_foreign = variables.language().grammar.parser != editor.syntax.grammar().parser &&
                            (node->role == Role::kCall || node->role == Role::kMember);
    const bool is_unknown = node->role == Role::kName && variable == nullptr &&
                            !carries_over(*node, right, editor.syntax);
    if (is_foreign || is_unknown || reads(*node) || is_target(*node)) return std::nullopt;
  }
  for (std::string& token : donor.tokens) {
    if (token == theirs.both) token = editor.idioms.both;
    if (token == theirs.either) token = editor.idioms.either;
    if (token == "//" && editor.is_typed()) token = "/";
    if (is_one_of(token, "! not")) token = editor.idioms.negation;
  }
  if (donor.variables.empty() || donor.variables.size() > kMostNames) return std::nullopt;
  return donor;
}

// Tries each way to fill the gaps with these names, and keeps those that are most like `own`.
struct Fitting {
  void fill(const Words& tokens, std::size_t gap) {
    if (gap == donor.variables.size()) {
      const double likeness =
          2.0 * double(in_common(tokens, own)) / double(tokens.size() + own.size());
      if (tokens != own) best.emplace(likeness, joined(tokens, " "));
      if (best.size() > 2) best.erase(best.begin());
      return;
    }
    const Variable& theirs = *donor.variables[gap];
    for (const Variable*& name : names) {
      if (name == nullptr || (is_typed && name->rank != theirs.rank)) continue;
      Words filled = tokens;
      for (std::size_t i = 0; i < filled.size(); ++i) {
        if (donor.tokens[i] == theirs.name->text) filled[i] = name->name->text;
      }
      const Variable* taken = std::exchange(name, nullptr);
      fill(filled, gap + 1);
      name = taken;
    }
  }

  const Donor& donor;
  const Words& own;
  std::vector<const Variable*> names;
  bool is_typed;
  std::multimap<double, std::string> best;
};

// Those that it uses, and then the latest others.
std::vector<const Variable*> names_for(const Editor& editor, const Node& code, const Words& own) {
  std::vector<const Variable*> names = editor.variables.visible_at(code);
  std::ranges::reverse(names);
  std::stable_partition(names.begin(), names.end(),
                        [&](auto one) { return std::ranges::count(own, one->name->text) > 0; });
  names.resize(std::min(names.size(), kMostNames + 1));
  return names;
}

void lend(Editor& editor, const Donor& donor, const Node& place, const Words& own) {
  constexpr double kLeastLikeness = 0.4;
  if (donor.is_condition != is_condition(place) || is_target(place) ||
      own.size() > 3 * donor.tokens.size())
    return;
  Fitting fitting{donor, own, names_for(editor, place, own), editor.is_typed()};
  fitting.fill(donor.tokens, 0);
  for (const auto& [likeness, text] : fitting.best) {
    if (likeness < kLeastLikeness) continue;
    editor.edits.push_back({.changes = {{&place, text}},
                            .slip = donor.is_condition ? slip::kCondition : slip::kFormula,
                            .place = &place,
                            .cost = 3.8 - 2 * likeness,
                            .is_secret = true});
  }
}

}  // namespace

void borrow_expressions(Editor& editor) {
  constexpr std::size_t kMostDonors = 60;
  constexpr std::size_t kMostPlaces = 150;
  for (const Syntax* right : editor.clues.right_programs) {
    const Variables variables(*right);
    std::vector<Donor> donors;
    for (const Node* code : expressions_in(*right)) {
      if (donors.size() == kMostDonors) break;
      const auto donor = donor_of(editor, *code, *right, variables);
      if (donor && donor->tokens.size() > 2) donors.push_back(*donor);
    }
    Nodes places = expressions_in(editor.syntax);
    places.resize(std::min(places.size(), kMostPlaces));
    for (const Node* place : places) {
      const Words own = tokens_of(*place);
      for (const Donor& donor : donors) lend(editor, donor, *place, own);
    }
  }
}

}  // namespace gabarito
