// Slips that have a shape of their own, most of them traps of one language.
#include <array>

#include "repair/editor.h"
#include "repair/pattern.h"
#include "repair/phrases.h"
#include "syntax/statements.h"
#include "text/search.h"

namespace gabarito {
namespace {

struct Trap {
  std::string_view languages;  // letters, in the order of Dialect: c, x, p, j, s
  std::string_view pattern;
  std::string_view replacement;
  Phrase slip;
  double cost;
};

namespace slip = say::slip;

// clang-format off
constexpr std::array kTraps{
  Trap{"cxjs", "while ($c) $b", "do $b while ($c);", slip::kTestsFirst, 1.3},
  Trap{"cxjs", "$i++", "$i += 2", slip::kStep, 2.3},
  Trap{"cxjs", "++$i", "$i += 2", slip::kStep, 2.3},
  Trap{"cxjs", "$i += 2", "$i++", slip::kStep, 1.9},
  Trap{"cxjs", "$a =+ $b", "$a += $b", slip::kAddsOrSets, 1},
  Trap{"cxjs", "$a ^ 2", "$a * $a", slip::kOperator, 1.5},
  Trap{"cxs", "$a < $b < $c", "$a < $b && $b < $c", slip::kChained, 1},
  Trap{"cxs", "$a <= $b <= $c", "$a <= $b && $b <= $c", slip::kChained, 1},
  Trap{"cxs", "$a != $b != $c", "$a != $b && $b != $c && $a != $c", slip::kChained, 1},
  Trap{"cxs", "$a != $b != $c != $d != $e", "$a != $b && $a != $c && $a != $d && $a != $e && $b != $c && $b != $d && $b != $e && $c != $d && $c != $e && $d != $e", slip::kChained, 1},
  Trap{"p", "$a != $b != $c", "len({$a, $b, $c}) == 3", slip::kChained, 1},
  Trap{"p", "$a != $b != $c != $d != $e", "len({$a, $b, $c, $d, $e}) == 5", slip::kChained, 1},
  Trap{"cxs", "$a == $b || $c", "$a == $b || $a == $c", slip::kBareTest, 1.5},
  Trap{"cxs", "$a != $b && $c", "$a != $b && $a != $c", slip::kBareTest, 1.5},
  Trap{"cxs", "$a || $b == $c", "$a == $c || $b == $c", slip::kBareTest, 1.5},
  Trap{"p", "$a == $b or $c", "$a == $b or $a == $c", slip::kBareTest, 1.5},
  Trap{"p", "$a != $b and $c", "$a != $b and $a != $c", slip::kBareTest, 1.5},
  Trap{"p", "$a or $b == $c", "$a == $c or $b == $c", slip::kBareTest, 1.5},
  Trap{"cxs", "$a == $b;", "$a = $b;", slip::kAssignsOrCompares, 1},
  Trap{"cx", "return $a;", "return 0;", slip::kConstant, 3},
  Trap{"cx", "malloc($a)", "calloc($a, 1)", slip::kUninitialised, 1.6},
  Trap{"cx", "malloc($a)", "malloc(($a) * sizeof(void*))", slip::kBytes, 1.8},
  Trap{"cx", "memset($a, $b, $c)", "memset($a, $b, sizeof $a)", slip::kBytes, 1.5},
  Trap{"cx", "memcpy($a, $b, $c)", "memcpy($a, $b, sizeof $a)", slip::kBytes, 1.5},
  Trap{"x", "new $t[$n]", "new $t[$n]()", slip::kUninitialised, 1.5},
  Trap{"x", "$v.reserve($n)", "$v.resize($n)", slip::kFunction, 1.3},
  Trap{"x", "$v.resize($n, $x)", "$v.assign($n, $x)", slip::kFunction, 1.6},

  Trap{"p", "range($b)", "range(1, $b)", slip::kOffByOne, 1.8},
  Trap{"p", "range($b)", "range(1, $b + 1)", slip::kNumbering, 1.6},
  Trap{"p", "range(1, $b + 1)", "range($b)", slip::kNumbering, 1.6},
  Trap{"p", "range($a, $b)", "range($a - 1, $b - 1)", slip::kNumbering, 1.9},
  Trap{"p", "range($a, $b)", "range($a + 1, $b + 1)", slip::kNumbering, 1.9},
  Trap{"p", "range($b)", "range(0, $b, 2)", slip::kStep, 2.3},
  Trap{"p", "range($a, $b)", "range($a, $b, 2)", slip::kStep, 2.3},
  Trap{"p", "range($a, $b)", "range($a, $b, -1)", slip::kStep, 2.3},
  Trap{"p", "range($b)", "reversed(range($b))", slip::kDirection, 2.4},
  Trap{"p", "range($a, $b)", "reversed(range($a, $b))", slip::kDirection, 2.4},
  Trap{"p", "$a / $b", "$a // $b", slip::kDivision, 1},
  Trap{"p", "$a is $b", "$a == $b", slip::kComparison, 1.2},
  Trap{"p", "[$a] * $b", "[$a for _ in range($b)]", slip::kSharedRow, 1},
  Trap{"p", "$a.split()", "list(map(int, $a.split()))", slip::kStillText, 1},
  Trap{"p", "$a.split($b)", "list(map(int, $a.split($b)))", slip::kStillText, 1},
  Trap{"p", "$a.split($b)", "$a.split()", slip::kSplit, 1.5},
  Trap{"p", "input()", "int(input())", slip::kStillText, 1.1},
  Trap{"p", "map(int, input())", "map(int, input().split())", slip::kSplit, 1},
  Trap{"p", "int(input())", "list(map(int, input().split()))", slip::kWholeLine, 1.5},
  Trap{"p", "int(input())", "map(int, input().split())", slip::kWholeLine, 2},
  Trap{"p", "[int(input()) for $i in $r]", "list(map(int, input().split()))", slip::kWholeLine, 1},
  Trap{"p", "map($f, $a)", "list(map($f, $a))", slip::kUsedUp, 1.2},
  Trap{"p", "permutations($a)", "list(permutations($a))", slip::kUsedUp, 1.8},
  Trap{"p", "$a.sort()", "sorted($a)", slip::kFunction, 2},
  Trap{"p", "$a.append($b)", "$a.extend($b)", slip::kFunction, 2.4},
  Trap{"p", "$a.remove($b)", "$a.pop($b)", slip::kPlaceOrValue, 1.8},
  Trap{"p", "$a.pop($b)", "$a.remove($b)", slip::kPlaceOrValue, 1.8},
  Trap{"p", "$a.pop()", "$a.pop(0)", slip::kFunction, 2},
  Trap{"p", "$a.pop(0)", "$a.pop()", slip::kFunction, 2},
  Trap{"p", "max($a)", "max($a, default=0)", slip::kEmptyList, 2},
  Trap{"p", "max($a)", "sum($a)", slip::kFunction, 2.6},
  Trap{"p", "sum($a)", "max($a)", slip::kFunction, 2.6},

  Trap{"s", "$a.split($b)", "$a.trim().split($b).map(Number)", slip::kStillText, 1.1},
  Trap{"s", "$a.split($b)", "$a.trim().split($b)", slip::kSplit, 1},
  Trap{"s", "$a.split($b)", "$a.trim().split(/\\s+/)", slip::kSplit, 1.4},
  Trap{"s", "$a.map(parseInt)", "$a.map(Number)", slip::kRadix, 1},
  Trap{"s", "$a.sort()", "$a.sort((a, b) => a - b)", slip::kSortsAsText, 1},
  Trap{"s", "$a.fill($b)", "$a.fill().map(() => $b)", slip::kSharedRow, 1},
  Trap{"s", "Array($n)", "Array($n).fill(0)", slip::kUninitialised, 1.6},
  Trap{"s", "new Array($n)", "new Array($n).fill(0)", slip::kUninitialised, 1.6},
  Trap{"s", "Math.max($a)", "Math.max(...$a)", slip::kSpread, 1.2},
  Trap{"s", "$a / $b", "Math.floor($a / $b)", slip::kDivision, 1.2},
  Trap{"s", "for ($k $x in $a) $b", "for ($k $x of $a) $b", slip::kKeys, 1.2},
  Trap{"s", "$a in $b", "$b.includes($a)", slip::kKeys, 1.2},
  Trap{"s", "$a === $b", "$a == $b", slip::kStillText, 2},
  Trap{"s", "$a !== $b", "$a != $b", slip::kStillText, 2},
  Trap{"s", "$a.slice($b, $c)", "$a.splice($b, $c)", slip::kFunction, 2.4},
  Trap{"s", "$a.splice($b)", "$a.splice($b, 1)", slip::kFunction, 1.6},

  Trap{"j", "$s.nextInt()", "Integer.parseInt($s.nextLine().trim())", slip::kRestOfLine, 1.4},
  Trap{"j", "$a == $b", "java.util.Objects.equals($a, $b)", slip::kSameObject, 2.4},
  Trap{"j", "$a != $b", "!java.util.Objects.equals($a, $b)", slip::kSameObject, 2.4},
  Trap{"j", "$a.remove($b)", "$a.remove((Integer) $b)", slip::kPlaceOrValue, 1.3},
};
// clang-format on

// for (i = a; i < b; i++), numbered from another start or run backwards.
void edit_counting(Editor& editor, const Node& loop) {
  const Node* test = condition_of(loop);
  const Node* step = body_of(loop)->previous();
  if (test == nullptr || test->role != Role::kBinary || step->role != Role::kUpdate) return;
  const Node* first = loop.parts.front();
  while ((first->role == Role::kDeclaration || first->role == Role::kAction) &&
         !first->parts.empty())
    first = first->parts.back();
  if (first == test || first->children.size() != 3) return;
  const Node& start = *first->children[2];
  const Node& sign = *test->children[1];
  const Node& bound = *test->children[2];
  const std::string_view name = test->children[0]->text;
  if (start.text == "0" && sign.text == "<")
    editor.offer({{&start, "1"}, {&sign, "<="}}, slip::kNumbering, loop, 1.6);
  if (start.text == "1" && sign.text == "<=")
    editor.offer({{&start, "0"}, {&sign, "<"}}, slip::kNumbering, loop, 1.6);
  const bool rises = sign.text.starts_with('<');
  const auto* const last_step = rises ? " - 1" : " + 1";
  editor.offer({{&start, formatted("{}{}", bound.text, sign.text.size() == 1 ? last_step : "")},
                {test, formatted("{} {} {}", name, rises ? ">=" : "<=", start.text)},
                {step, formatted("{}{}", name, rises ? "--" : "++")}},
               slip::kDirection, loop, 2.4);
}

// A list that is stored, or passed on, is the same list under another name.
void copy_list(Editor& editor, const Node& list) {
  constexpr std::array<std::string_view, 5> kCopies{"", "", "list($a)", "$a.clone()", "[...$a]"};
  constexpr std::array<std::string_view, 5> kDeepCopies{
      "", "", "[row[:] for row in $a]",
      "java.util.Arrays.stream($a).map(int[]::clone).toArray(int[][]::new)",
      "$a.map((row) => [...row])"};
  const bool handed_on = list.field == "right" || list.parent->role == Role::kArguments ||
                         (list.field == "value" && list.parent->role != Role::kSubscript);
  if (!handed_on || editor.in_c() || list.parent->role == Role::kBinary) return;
  for (const auto& copies : {kCopies, kDeepCopies}) {
    if (editor.is_typed() && editor.rank(list) != (copies == kCopies ? 1 : 2)) continue;
    const auto copy = rewritten(list, "$a", copies.at(std::size_t(editor.syntax.dialect())));
    editor.replace(list, *copy, slip::kAlias,
                   editor.rank(list) > 0 && list.parent->role != Role::kLoop ? 1.7 : 2.6);
  }
}

void edit_particulars(Editor& editor, const Node& node) {
  const std::string text(node.text);
  const Node* call = node.parent->role == Role::kArguments ? node.parent->parent : nullptr;
  const bool is_variable = editor.variables.of(base(node)) != nullptr && node.role != Role::kMember;
  if (call != nullptr && is_variable && callee(*call).text == "scanf")
    editor.replace(node, "&" + text, slip::kNoAddress, 1);
  if (node.role == Role::kAssignment && !is_statement(*node.parent) &&
      node.children[1]->text == "=" && node.parent->role != Role::kLoop)
    editor.replace(*node.children[1], "==", slip::kAssignsOrCompares, 0.9);
  if (editor.in(Dialect::kPython) && node.role == Role::kBinary &&
      node.parent->role == Role::kAction)
    editor.replace(*node.children[1], "=", slip::kAssignsOrCompares, 1);
  if (is_variable && editor.rank(node) >= (editor.in(Dialect::kJava) ? 1 : 0))
    copy_list(editor, node);
  const bool untyped = editor.in(Dialect::kPython) || editor.in(Dialect::kJavaScript);
  if (untyped && is_variable && editor.rank(node) == 0 && !is_target(node))
    editor.replace(node, (editor.in(Dialect::kPython) ? "int(" : "Number(") + text + ")",
                   slip::kStillText, 2.9);
}

void edit_returns(Editor& editor, const Node& statement) {
  const Node* function = statement.inside(Role::kFunction);
  if (function == nullptr) return;
  const Node* type = function->child("type");
  const bool gives_nothing = type != nullptr && type->text == "void";
  if (statement.role == Role::kJump && statement.parts.empty() &&
      statement.inside(Role::kLoop) != nullptr)
    editor.replace(*statement.children[0], "continue", slip::kJump, 2.2);
  const Node* call =
      statement.role == Role::kAction && !statement.parts.empty() ? statement.parts[0] : &statement;
  if (!gives_nothing && call->role == Role::kCall && function_name(*function) == callee(*call).text)
    editor.replace(statement, formatted("return {}", statement.text), slip::kLostResult, 2);
}

// The input may not have a number that is read once, before all else.
void unread(Editor& editor, const Node& call) {
  for (const auto* reading : {"cin >> $a", "std::cin >> $a", "scanf($f, &$a)"}) {
    for (int small = 2; small <= 7 && call.inside(Role::kLoop) == nullptr; ++small) {
      if (const auto code = rewritten(call, reading, formatted("$a = {}", small)))
        editor.replace(call, *code, slip::kShouldBeFixed, 3);
    }
  }
}

}  // namespace

void edit_traps(Editor& editor, const Node& node) {
  if (node.role == Role::kMark) return;
  const char language = std::string_view("cxpjs").at(std::size_t(editor.syntax.dialect()));
  for (const auto& [languages, pattern, replacement, slip, cost] : kTraps) {
    if (languages.find(language) == std::string_view::npos || node.children.size() < 2) continue;
    if (const auto code = rewritten(node, pattern, replacement))
      editor.offer({{&node, *code}}, slip, node, cost);
  }
  if (node.type == "for_statement" && !editor.in(Dialect::kPython)) edit_counting(editor, node);
  if (node.parent->role == Role::kAction) unread(editor, node);
  if (is_statement(node)) edit_returns(editor, node);
  edit_particulars(editor, node);
}

}  // namespace gabarito
