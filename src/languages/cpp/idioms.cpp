#include "languages/c/c.h"
#include "languages/cpp/cpp.h"
#include "languages/cpp/rules.h"
#include "library/text/search.h"
#include "program/edits/editor.h"
#include "program/edits/slips.h"
#include "program/syntax/places.h"

namespace gabarito::cpp {
namespace {

void edit_variable(Editor& editor, const Variable& variable) {
  if (variable.type == nullptr) return;
  const Node& declarator = declarator_of(variable);
  const Node& owner = *declarator.parent;
  if (is_one_of(owner.type, "parameter_declaration for_range_loop") &&
      &declarator == variable.name) {
    const std::string reference = formatted("&{}", declarator.text);
    editor.offer({{&declarator, reference}}, slip::kCopy, owner, 1.8);
    if (variable.rank > 0) editor.offer_for_large(declarator, reference, slip::kSlowCopy, owner, 1);
  }
  if (declarator.is(Trait::kReference))
    editor.offer({{&declarator, std::string(variable.name->text)}}, slip::kAlias, owner, 2.6);

  Changes keep_repeats;
  for (const Node* part : all_in(*variable.type)) {
    if (part->text == "set") keep_repeats.push_back({part, "multiset"});
  }
  editor.offer(keep_repeats, slip::kSet, *variable.name, 1.6);
}

std::vector<std::string> resets(const Variable& list) {
  const std::string_view name = list.name->text;
  if (!list.sizes.empty()) return c::language().idioms.resets(list);
  if (list.value != nullptr && list.value->role == Role::kArguments)
    return {formatted("{0} = decltype({0}){1}", name, list.value->text)};
  if (list.value == nullptr && list.type != nullptr && mentions(list.type->text, {"vector"}))
    return {formatted("{}.clear()", name)};
  return {};
}

}  // namespace

Idioms idioms() {
  Idioms idioms = c::idioms();
  idioms.filled = "for (auto& each : {}) each = {}";
  // A template, such as max, wants arguments of one type.
  idioms.converts = [](const Node& value) { return value.inside(Role::kArguments) == nullptr; };
  append(idioms.traps, {{"new $t[$n]", "new $t[$n]()", slip::kUninitialised, 1.5},
                        {"$v.reserve($n)", "$v.resize($n)", slip::kFunction, 1.3},
                        {"$v.resize($n, $x)", "$v.assign($n, $x)", slip::kFunction, 1.6}});
  append(idioms.confusions, {{"max_element min_element", slip::kFunction, 1.5},
                             {"lower_bound upper_bound", slip::kFunction, 2},
                             {"next_permutation prev_permutation", slip::kFunction, 2},
                             {"push_back push_front", slip::kFunction, 2.5}});
  append(idioms.undoings, {{"$a.push_back($b)", "$a.pop_back()"},
                           {"$a.push($b)", "$a.pop()"},
                           {"$a.insert($b)", "$a.erase($b)"}});
  idioms.edit_variable = edit_variable;
  idioms.resets = resets;
  return idioms;
}

}  // namespace gabarito::cpp
