#include "languages/python/python.h"

#include "languages/python/rules.h"
#include "languages/usual.h"
#include "program/edits/editor.h"
#include "program/edits/slips.h"
#include "program/syntax/places.h"

extern "C" const TSLanguage* tree_sitter_python();

namespace gabarito::python {
namespace {

// clang-format off
std::vector<Trap> traps() {
  return {
      {"$a != $b != $c", "len({$a, $b, $c}) == 3", slip::kChained, 1},
      {"$a != $b != $c != $d != $e", "len({$a, $b, $c, $d, $e}) == 5", slip::kChained, 1},
      {"$a == $b or $c", "$a == $b or $a == $c", slip::kBareTest, 1.5},
      {"$a == $b or $c or $d", "$a in ($b, $c, $d)", slip::kBareTest, 1.5},
      {"$a == $b or $c or $d or $e or $f", "$a in ($b, $c, $d, $e, $f)", slip::kBareTest, 1.5},
      {"$a != $b and $c", "$a != $b and $a != $c", slip::kBareTest, 1.5},
      {"$a or $b == $c", "$a == $c or $b == $c", slip::kBareTest, 1.5},
      {"range($b)", "range(1, $b)", slip::kOffByOne, 1.8},
      {"range($b)", "range(1, $b + 1)", slip::kNumbering, 1.6},
      {"range(1, $b + 1)", "range($b)", slip::kNumbering, 1.6},
      {"range($a, $b)", "range($a - 1, $b - 1)", slip::kNumbering, 1.9},
      {"range($a, $b)", "range($a + 1, $b + 1)", slip::kNumbering, 1.9},
      {"range($b)", "range(0, $b, 2)", slip::kStep, 2.3},
      {"range($a, $b)", "range($a, $b, 2)", slip::kStep, 2.3},
      {"range($a, $b)", "range($a, $b, -1)", slip::kStep, 2.3},
      {"range($b)", "reversed(range($b))", slip::kDirection, 2.4},
      {"range($a, $b)", "reversed(range($a, $b))", slip::kDirection, 2.4},
      {"$a / $b", "$a // $b", slip::kDivision, 1},
      {"$a // $b", "$a / $b", slip::kWholeDivision, 1.6},
      {"int($a / $b)", "$a // $b", slip::kDivision, 1.1},
      {"$a ^ $b", "$a ** $b", slip::kPower, 1.4},
      {"$a in $b", "$a not in $b", slip::kNegation, 1.9},
      {"$a != $b", "$a not in $b", slip::kComparison, 2.6},
      {"$a == $b", "$a in $b", slip::kComparison, 2.6},
      {"return $a", "return list($a)", slip::kResultNotAList, 2.2},
      {"return $b.reverse()", "return $b[::-1]", slip::kGivesNone, 0.8},
      {"$a == ()", "len($a) == 0", slip::kOtherEmpty, 1.2},
      {"$a == []", "len($a) == 0", slip::kOtherEmpty, 1.2},
      {"$a not in $b", "$a in $b", slip::kNegation, 1.9},
      {"print($a)", "print(*$a)", slip::kPrintsList, 1.2},
      {"print($a)", "print(''.join($a))", slip::kPrintsList, 1.6},
      {"print($a)", "print($a, end='')", slip::kFormat, 2},
      {"$a.readline()", "$a.readline().strip()", slip::kKeepsLineEnd, 1.2},
      {"input()", "input().strip()", slip::kKeepsLineEnd, 2},
      {"input()", "input().split()", slip::kSplit, 1.8},
      {"int(input())", "float(input())", slip::kFunction, 1.6},
      {"$a = $a.append($b)", "$a.append($b)", slip::kGivesNone, 0.8},
      {"$a = $a.remove($b)", "$a.remove($b)", slip::kGivesNone, 0.8},
      {"$a = $b.sort()", "$a = sorted($b)", slip::kGivesNone, 0.8},
      {"$a = $b.reverse()", "$a = $b[::-1]", slip::kGivesNone, 0.8},
      {"return $b.sort()", "return sorted($b)", slip::kGivesNone, 0.8},
      {"$a += $b", "$a += [$b]", slip::kNotAList, 1.8},
      {"$a + $b", "$a + [$b]", slip::kNotAList, 2.6},
      {"$a.sort()", "$a.sort(reverse=True)", slip::kOrder, 2},
      {"sorted($a)", "sorted($a, reverse=True)", slip::kOrder, 2},
      {"round($a)", "int($a + 0.5)", slip::kRoundsToEven, 1.8},
      {"$a is $b", "$a == $b", slip::kComparison, 1.2},
      {"[$a] * $b", "[$a for _ in range($b)]", slip::kSharedRow, 1},
      {"$a.split()", "list(map(int, $a.split()))", slip::kStillText, 1},
      {"$a.split($b)", "list(map(int, $a.split($b)))", slip::kStillText, 1},
      {"$a.split($b)", "$a.split()", slip::kSplit, 1.5},
      {"input()", "int(input())", slip::kStillText, 1.1},
      {"map(int, input())", "map(int, input().split())", slip::kSplit, 1},
      {"int(input())", "list(map(int, input().split()))", slip::kWholeLine, 1.5},
      {"int(input())", "map(int, input().split())", slip::kWholeLine, 2},
      {"[int(input()) for $i in $r]", "list(map(int, input().split()))", slip::kWholeLine, 1},
      {"map($f, $a)", "list(map($f, $a))", slip::kUsedUp, 1.2},
      {"permutations($a)", "list(permutations($a))", slip::kUsedUp, 1.8},
      {"$a.sort()", "sorted($a)", slip::kFunction, 2},
      {"$a.append($b)", "$a.extend($b)", slip::kFunction, 2.4},
      {"$a.remove($b)", "$a.pop($b)", slip::kPlaceOrValue, 1.8},
      {"$a.pop($b)", "$a.remove($b)", slip::kPlaceOrValue, 1.8},
      {"$a.pop()", "$a.pop(0)", slip::kFunction, 2},
      {"$a.pop(0)", "$a.pop()", slip::kFunction, 2},
      {"max($a)", "max($a, default=0)", slip::kEmptyList, 2},
      {"max($a)", "sum($a)", slip::kFunction, 2.6},
      {"sum($a)", "max($a)", slip::kFunction, 2.6},
  };
}
// clang-format on

void edit_node(Editor& editor, const Node& node) {
  const bool is_called = node.field == "function" || node.parent->role == Role::kMember;
  if (node.role == Role::kMember && !is_called && node.parent->role != Role::kSubscript)
    editor.offer({{&node, formatted("{}()", node.text)}}, slip::kNotCalled, node, 1.2);
  if (node.field == "right" && node.parent->role == Role::kLoop && node.role == Role::kName) {
    editor.replace(node, formatted("range(len({}))", node.text), slip::kPlaceOrValue, 2);
    editor.replace(node, formatted("range({})", node.text), slip::kPlaceOrValue, 2);
  }
  // A comparison that stands alone was meant to assign.
  if (node.role == Role::kBinary && node.parent->role == Role::kAction)
    editor.replace(*node.children[1], "=", slip::kAssignsOrCompares, 1);
}

// A set holds each value once.
void keep_repeats(Editor& editor, const Variable& variable) {
  if (variable.value == nullptr || variable.value->text != "set()") return;
  Changes changes{{variable.value, "[]"}};
  for (const Node& use : editor.syntax.nodes()) {
    if (editor.variables.of(use) == &variable && use.next() != nullptr && use.next()->text == "add")
      changes.push_back({use.next(), "append"});
  }
  editor.offer(changes, slip::kSet, *variable.name, 1.6);
}

void edit_variable(Editor& editor, const Variable& variable) {
  keep_repeats(editor, variable);
  const Node* body = variable.scope->role == Role::kFunction ? body_of(*variable.scope) : nullptr;
  if (body == nullptr || body->role != Role::kBlock || !body->contains(*variable.name)) return;
  for (const auto* word : {"global", "nonlocal"}) {
    const std::string code = formatted("{} {}", word, variable.name->text);
    editor.offer({{body->parts[0], code, Change::Where::kBefore}}, slip::kHides,
                 *variable.name->parent, 1.4);
  }
}

Idioms idioms() {
  Idioms idioms = usual_idioms();
  idioms.end = "";
  idioms.guarded = "if {}: {}";
  idioms.otherwise = "else: ";
  idioms.otherwise_before_if = "el";
  idioms.negation = "not ";
  idioms.both = "and";
  idioms.either = "or";
  idioms.greater = "max({}, {})";
  idioms.lesser = "min({}, {})";
  idioms.filled = "{0}[:] = [{1}] * len({0})";
  idioms.as_number = "int({})";
  idioms.copy = "list({})";
  idioms.deep_copy = "[row[:] for row in {}]";
  idioms.numeric_calls = "max min abs len sum int floor ceil index";
  idioms.choice = "{1} if {0} else {2}";
  idioms.truth = "True";
  idioms.falsehood = "False";
  idioms.length = "len({})";
  idioms.absolute = "abs({})";
  idioms.quotient = "{} // {}";
  idioms.swap = "$a, $b = $b, $a";
  idioms.stop = "raise SystemExit";
  idioms.prints_text = idioms.prints_number = "print({})";
  idioms.with_decimals = "format({}, '.{}f')";
  idioms.padded = "str({}).zfill({})";
  idioms.pure_calls =
      "lower upper strip rstrip lstrip replace split title capitalize sorted int float abs round "
      "list";
  idioms.counting_calls = "range";
  idioms.prompting_calls = "input";
  idioms.traps = traps();
  append(idioms.confusions, {{"True False", slip::kConstant, 1.8},
                             {"any all", slip::kFunction, 2},
                             {"lower upper capitalize", slip::kFunction, 2},
                             {"find rfind", slip::kFunction, 2},
                             {"// %", slip::kOperator, 2.2},
                             {"* **", slip::kOperator, 2.6},
                             {"bisect_left bisect_right", slip::kFunction, 2},
                             {"permutations combinations", slip::kFunction, 2.4}});
  append(idioms.undoings, {{"$a = True", "$a = False"},
                           {"$a = False", "$a = True"},
                           {"$a.append($b)", "$a.pop()"},
                           {"$a.add($b)", "$a.remove($b)"},
                           {"$a, $b = $b, $a", "$a, $b = $b, $a"}});
  idioms.edit_node = edit_node;
  idioms.edit_variable = edit_variable;
  return idioms;
}

Grammar grammar() {
  Grammar grammar = usual_grammar(tree_sitter_python);
  append(grammar.roles, {{Role::kNumber, "integer float"},
                         {Role::kList, "list tuple expression_list"},
                         {Role::kMember, "attribute"},
                         {Role::kSubscript, "subscript"},
                         {Role::kCall, "call"},
                         {Role::kUnary, "unary_operator not_operator"},
                         {Role::kBinary, "binary_operator boolean_operator comparison_operator"},
                         {Role::kAssignment, "assignment augmented_assignment"},
                         {Role::kAction, "pass_statement"},
                         {Role::kIf, "elif_clause"},
                         {Role::kBlock, "module"},
                         {Role::kFunction, "lambda"},
                         {Role::kImport, "import_from_statement"}});
  append(grammar.traits, {{Trait::kIgnored, "line_continuation"},
                          {Trait::kThrow, "raise_statement"},
                          {Trait::kDeclares, "default_parameter"},
                          {Trait::kDresses, "pattern_list tuple_pattern"},
                          {Trait::kParameters, "parameters lambda_parameters typed_parameter"},
                          {Trait::kBindsLeft, "assignment for_statement for_in_clause"},
                          {Trait::kPattern, "pattern_list"},
                          {Trait::kComprehension, "for_in_clause"},
                          {Trait::kNamesNoVariable, "keyword_argument"},
                          {Trait::kSlice, "slice"},
                          {Trait::kDictionary, "dictionary"},
                          {Trait::kInterpolation, "interpolation"},
                          {Trait::kNotProbed, "future_import_statement"}});
  grammar.scopes = Grammar::Scopes::kFunctions;
  grammar.is_typed = false;
  grammar.indents = true;
  grammar.line_comment = "#";
  grammar.reading = "input readline readlines";
  grammar.printing = "print write";
  return grammar;
}

}  // namespace

const ProgrammingLanguage& language() {
  static const ProgrammingLanguage record{"python",
                                          "Python",
                                          ".py .py3",
                                          5,
                                          toolchain(),
                                          messages(),
                                          grammar(),
                                          idioms(),
                                          {.takes_scripts = true,
                                           .spare_fuel = 15'000,
                                           .build_seconds = 0.05,
                                           .trial_seconds = 0.0005,
                                           .run_seconds = 0.01},
                                          {rule::kHintRecursion, rule::kRecursesPastLimit}};
  return record;
}

}  // namespace gabarito::python
