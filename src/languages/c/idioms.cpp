#include "languages/c/c.h"
#include "languages/c/rules.h"
#include "languages/usual.h"
#include "program/edits/change.h"
#include "program/edits/editor.h"
#include "program/edits/slips.h"

namespace gabarito::c {
namespace {

void edit_reading(Editor& editor, const Node& node) {
  const Node* call = node.parent->role == Role::kArguments ? node.parent->parent : nullptr;
  const bool is_variable = editor.variables.of(base(node)) != nullptr && node.role != Role::kMember;
  if (call != nullptr && is_variable && callee(*call).text == "scanf")
    editor.replace(node, formatted("&{}", node.text), slip::kNoAddress, 1);

  // The input may not have a number that is read once, before all else.
  if (node.parent->role != Role::kAction || node.inside(Role::kLoop) != nullptr) return;
  for (const auto* reading : {"cin >> $a", "std::cin >> $a", "scanf($f, &$a)"}) {
    for (int small = 2; small <= 7; ++small) {
      if (const auto code = rewritten(node, reading, formatted("$a = {}", small)))
        editor.replace(node, *code, slip::kShouldBeFixed, 3);
    }
  }
}

std::vector<std::string> resets(const Variable& list) {
  if (list.sizes.empty()) return {};
  return {formatted("memset({0}, 0, sizeof {0})", list.name->text),
          formatted("memset({0}, -1, sizeof {0})", list.name->text)};
}

}  // namespace

Idioms idioms() {
  Idioms idioms = idioms_with_braces();
  // C has no max, and that of C++ wants its header and two of one type.
  idioms.greater = "{0} > {1} ? {0} : {1}";
  idioms.lesser = "{0} < {1} ? {0} : {1}";
  idioms.filled = "for (size_t z = 0; z < sizeof {0} / sizeof *{0}; z++) {0}[z] = {1}";
  idioms.wide_type = "long long";
  idioms.number_types =
      "int long short char double float unsigned size_t int64_t auto ll lint LL ull vi vvi";
  idioms.other_types = "pair tuple map unordered_map set queue stack";
  idioms.sleeping_calls = "sleep usleep sleep_for";
  idioms.zeroes_globals = true;
  idioms.converts = [](const Node& /*value*/) { return true; };
  append(idioms.traps, traps_of_loose_conditions());
  append(idioms.traps, {{"return $a;", "return 0;", slip::kConstant, 3},
                        {"malloc($a)", "calloc($a, 1)", slip::kUninitialised, 1.6},
                        {"malloc($a)", "malloc(($a) * sizeof(void*))", slip::kBytes, 1.8},
                        {"memset($a, $b, $c)", "memset($a, $b, sizeof $a)", slip::kBytes, 1.5},
                        {"memcpy($a, $b, $c)", "memcpy($a, $b, sizeof $a)", slip::kBytes, 1.5}});
  idioms.confusions.push_back({"INT_MAX INT_MIN", slip::kConstant, 1.5});
  idioms.edit_node = edit_reading;
  idioms.resets = resets;
  return idioms;
}

}  // namespace gabarito::c
