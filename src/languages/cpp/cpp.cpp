// C++ is C, with more.
#include "languages/cpp/cpp.h"

#include "gabarito/error.h"
#include "languages/c/c.h"
#include "languages/c/rules.h"
#include "languages/cpp/rules.h"
#include "library/text/search.h"
#include "program/edits/editor.h"
#include "program/edits/slips.h"
#include "program/syntax/places.h"

extern "C" const TSLanguage* tree_sitter_cpp();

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

Idioms idioms() {
  Idioms idioms = c::idioms();
  idioms.filled = "for (auto& each : {}) each = {}";
  idioms.truth = "true";
  idioms.falsehood = "false";
  idioms.length = "(int) {}.size()";
  idioms.swap = "std::swap($a, $b);";
  idioms.prints_text = "std::cout << {} << '\\n'";
  idioms.prints_number = idioms.prints_text;
  idioms.prints_space = "std::cout << ' ';";
  idioms.with_decimals = "std::fixed << std::setprecision({1}) << (double) {0}";
  idioms.padded = "std::setfill('0') << std::setw({1}) << {0}";
  idioms.spaced = "{} << ' '";
  idioms.pure_calls = "abs fabs sqrt round floor ceil toupper tolower pow substr max min";
  // A template, such as max, wants arguments of one type.
  idioms.converts = [](const Node& value) { return value.inside(Role::kArguments) == nullptr; };
  append(idioms.traps, {{"new $t[$n]", "new $t[$n]()", slip::kUninitialised, 1.5},
                        {"getline($c, $s)", "getline($c >> std::ws, $s)", slip::kRestOfLine, 1.1},
                        {"cin >> $s", "getline(cin >> ws, $s)", slip::kStopsAtSpace, 2},
                        {"accumulate($a, $b, 0)", "accumulate($a, $b, 0LL)", slip::kSumsAsInt, 1.4},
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

// <format> is the part of C++20 that GCC 12 lacks, which is not the program's fault. Through
// <bits/stdc++.h>, a program may use it and never name it.
BuiltProgram build(BuildFolder& folder) try {
  return c::build_with(folder, "g++", "-std=gnu++20", folder.file_name(".cpp"));
} catch (const CompileError& error) {
  constexpr int kFirstWithFormat = 13;
  const std::string& words = error.words.en;
  const bool is_called =
      mentions(words, {"‘format’ was not declared", "‘format’ is not a member of ‘std’"}) &&
      mentions(folder.program.source, {"format(\""});
  if (!is_called && !mentions(words, {"fatal error: format: No such file"})) throw;
  const int version = leading_number(folder.require({"g++", "-dumpversion"}).out);
  if (version < kFirstWithFormat) throw ResourceError(say::kNoFormat(version));
  throw;
}

Toolchain toolchain() {
  Toolchain toolchain = c::toolchain();
  toolchain.build = build;
  toolchain.right_program = "#include <cstdio>\nint main() { delete new int; }\n";
  toolchain.check_of_accepted = Purpose::kQuickFaultCheck;
  toolchain.missing_return_warning = "-Wreturn-type";
  return toolchain;
}

Grammar grammar() {
  Grammar grammar = c::language().grammar;
  grammar.parser = tree_sitter_cpp;
  append(grammar.roles,
         {{Role::kParentheses, "condition_clause"}, {Role::kLoop, "for_range_loop"}});
  append(grammar.traits, {{Trait::kDeclares, "for_range_loop"},
                          {Trait::kDresses, "reference_declarator structured_binding_declarator"},
                          {Trait::kReference, "reference_declarator"},
                          {Trait::kTypeAlias, "alias_declaration"},
                          {Trait::kQualifiedName, "qualified_identifier"},
                          {Trait::kIndexList, "subscript_argument_list"},
                          {Trait::kTypeArguments, "template_argument_list"}});
  grammar.constant_word = "constexpr";
  grammar.reading = "scanf getchar getline fgets cin std::cin";
  grammar.printing =
      "printf fprintf puts putchar print println write cout cerr std::cout std::cerr";
  return grammar;
}

}  // namespace

const ProgrammingLanguage& language() {
  static const ProgrammingLanguage record{
      "cpp",
      "C++",
      ".cpp .cc .cxx .c++ .C",
      1,
      toolchain(),
      messages(),
      grammar(),
      idioms(),
      {.prelude = "extern \"C\" { int gabarito_probe(int); extern int gabarito_choices[]; }\n",
       .build_seconds = 1},
      {rule::kHintReturnZero, rule::kHintStackOrArray, rule::kReadFasterInCpp}};
  return record;
}

}  // namespace gabarito::cpp
