#include "languages/c/c.h"

#include "languages/c/rules.h"
#include "languages/usual.h"
#include "library/text/search.h"
#include "program/edits/editor.h"
#include "program/edits/slips.h"
#include "program/syntax/literals.h"

extern "C" const TSLanguage* tree_sitter_c();

namespace gabarito::c {
namespace {

void edit_read_format(Editor& editor, const Node& format, const Node& call) {
  const std::string blanks_only = restated(format, [](const Stretch& stretch) {
    const bool stays =
        stretch.kind == Stretch::Kind::kBlank || stretch.kind == Stretch::Kind::kQuote;
    return std::string(stays ? stretch.code : "");
  });
  editor.offer({{&format, blanks_only}}, slip::kReadFormat, call, 0.9);
  for (const auto& [wrong, right] : {std::pair("%c", " %c"),
                                     {"%s", " %[^\\n]"},
                                     {"%s", " %c"},
                                     {"%f", "%lf"},
                                     {"%lf", "%f"},
                                     {"%d", "%lld"},
                                     {"%d", "%lf"},
                                     {"%d", "%f"},
                                     {"%i", "%d"}})
    editor.offer({{&format, replaced(format.text, wrong, right)}}, slip::kReadFormat, call, 1.3);
}

bool is_text(const Editor& editor, const Node& value) {
  const Variable* variable = editor.variables.of(value);
  return value.text.starts_with('"') ||
         (variable != nullptr && variable->rank == 1 && variable->type != nullptr &&
          variable->type->text == "char");
}

void edit_operation(Editor& editor, const Node& node) {
  const Node& left = *node.children[0];
  const Node& right = *node.children[2];
  if (is_comparison(node) && is_text(editor, left) && is_text(editor, right)) {
    editor.offer_at_once(
        {{&node, formatted("strcmp({}, {}) {} 0", left.text, right.text, node.children[1]->text)}},
        slip::kComparesAddresses, node, 0.8);
  }
  widen_operation(editor, node, "1LL");
}

void edit_reading(Editor& editor, const Node& node) {
  const Node* call = node.parent->role == Role::kArguments ? node.parent->parent : nullptr;
  const bool is_variable = editor.is_stored(node) && node.role != Role::kMember;
  if (call != nullptr && is_variable && editor.rank(node) < 1 && callee(*call).text == "scanf")
    editor.replace(node, formatted("&{}", node.text), slip::kNoAddress, 1);

  if (call != nullptr && callee(*call).text == "scanf" && node.role == Role::kString)
    edit_read_format(editor, node, *call);

  // The input may not have a number that is read once, before all else.
  if (node.parent->role != Role::kAction || node.inside(Role::kLoop) != nullptr) return;
  for (const auto* reading : {"cin >> $a", "std::cin >> $a", "scanf($f, &$a)"}) {
    for (int small = 2; small <= 7; ++small) {
      if (const auto code = rewritten(node, reading, formatted("$a = {}", small)))
        editor.replace(node, *code, slip::kShouldBeFixed, 3);
    }
  }
}

void edit_node(Editor& editor, const Node& node) {
  edit_reading(editor, node);
  if (node.role == Role::kBinary) edit_operation(editor, node);
  if (node.role != Role::kAction || node.parts.empty()) return;
  if (const auto code =
          rewritten(*node.parts[0], "fgets($s, $n, $f)", R"($s[strcspn($s, "\n")] = 0;)"))
    editor.offer({{&node, *code, Change::Where::kAfter}}, slip::kKeepsLineEnd, node, 1.2);
}

std::vector<std::string> resets(const Variable& list) {
  if (list.sizes.empty()) return {};
  return {formatted("memset({0}, 0, sizeof {0})", list.name->text),
          formatted("memset({0}, -1, sizeof {0})", list.name->text)};
}

// After `#define REP(i, n) for (…)`, a use reads as the grammar's `if (i, n)` does.
std::string with_loop_macros_as_ifs(const Syntax& syntax) {
  std::string text = syntax.source();
  for (const Node& macro : syntax.nodes()) {
    const Node* body = macro.type == "preproc_function_def" ? macro.child("value") : nullptr;
    if (body == nullptr || !body->text.starts_with("for") || body->text.ends_with(';')) continue;
    const std::string_view name = macro.child("name")->text;
    for (const Node& use : syntax.nodes()) {
      if (use.text != name || name.size() < 2 || macro.contains(use)) continue;
      text.replace(use.start, name.size(), std::string("if").append(name.size() - 2, ' '));
    }
  }
  return text;
}

Grammar grammar() {
  Grammar grammar = usual_grammar(tree_sitter_c);
  append(grammar.roles, {{Role::kNumber, "number_literal"},
                         {Role::kList, "initializer_list"},
                         {Role::kMember, "field_expression"},
                         {Role::kUnary, "pointer_expression"},
                         {Role::kDeclaration, "declaration"},
                         {Role::kBlock, "compound_statement"},
                         {Role::kImport, "preproc_include"},
                         {Role::kMacro, "preproc_def preproc_function_def"}});
  append(grammar.traits,
         {{Trait::kCase, "case_statement"},
          {Trait::kDeclares, "init_declarator declaration *parameter_declaration preproc_def"},
          {Trait::kInitialises, "init_declarator preproc_def"},
          {Trait::kDresses, "array_declarator pointer_declarator"},
          {Trait::kAddsIndex, "array_declarator pointer_declarator"},
          {Trait::kSignature, "function_declarator"},
          {Trait::kTypeAlias, "type_definition"},
          {Trait::kValueMacro, "preproc_def"},
          {Trait::kMacroBody, "preproc_arg"},
          {Trait::kCommaList, "comma_expression"},
          {Trait::kNotEdited, "preproc_if preproc_ifdef sizeof_expression"}});
  grammar.scopes = Grammar::Scopes::kDeclaredAbove;
  grammar.reading = "scanf getchar getline fgets";
  grammar.printing = "printf fprintf puts putchar print write";
  grammar.reword = with_loop_macros_as_ifs;
  return grammar;
}

// A global starts from constants alone, so the choice is copied over it before main.
std::vector<Harness::Piece> rewrite(const Node& node, bool has_choices) {
  if (!has_choices || node.role != Role::kDeclaration || node.parent->parent != nullptr) return {};
  std::vector<Harness::Piece> pieces;
  for (const Node* part : node.children) {
    if (part->text != "const") pieces.emplace_back(formatted("{} ", part->text));
  }
  for (const Node* declarator : node.parts) {
    if (declarator->type != "init_declarator") continue;
    const Node* name = declarator;
    while (name->child("declarator") != nullptr) name = name->child("declarator");
    append(pieces,
           {formatted("__attribute__((constructor)) static void gabarito_set_{0}(void) {{ "
                      "__typeof__({0}) gabarito_value = ",
                      name->text),
            declarator->child("value"),
            formatted("; __builtin_memcpy(&{0}, &gabarito_value, sizeof {0}); }}", name->text)});
  }
  return pieces;
}

}  // namespace

Idioms idioms() {
  Idioms idioms = idioms_with_braces();
  // C has no max, and that of C++ wants its header and two of one type.
  idioms.greater = "{0} > {1} ? {0} : {1}";
  idioms.lesser = "{0} < {1} ? {0} : {1}";
  idioms.filled = "for (size_t z = 0; z < sizeof {0} / sizeof *{0}; z++) {0}[z] = {1}";
  idioms.wide_type = "long long";
  idioms.wide_blank = "%lld";
  idioms.truth = "1";
  idioms.falsehood = "0";
  idioms.length = "";
  idioms.absolute = "abs({})";
  idioms.swap = "{ __typeof__($a) kept = $a; $a = $b; $b = kept; }";
  idioms.stop = "exit(0)";
  idioms.prints_text = "puts({})";
  idioms.prints_number = R"(printf("%d\n", {}))";
  idioms.prints_space = "putchar(' ');";
  idioms.pure_calls = "abs fabs sqrt round floor ceil toupper tolower pow";
  idioms.libraries = {{"strc", "string.h cstring stdc++", "#include <string.h>"},
                      {"abs(", "stdlib stdc++", "#include <stdlib.h>"},
                      {"exit(", "stdlib stdc++", "#include <stdlib.h>"},
                      {"setprecision", "iomanip stdc++", "#include <iomanip>"},
                      {"setw", "iomanip stdc++", "#include <iomanip>"}};
  idioms.number_types =
      "int long short char double float unsigned size_t int64_t auto ll lint LL ull vi vvi";
  idioms.other_types = "pair tuple map unordered_map set queue stack";
  idioms.sleeping_calls = "sleep usleep sleep_for";
  idioms.zeroes_globals = true;
  idioms.converts = [](const Node& /*value*/) { return true; };
  append(idioms.traps, traps_of_loose_conditions());
  append(idioms.traps, {{"return $a;", "return 0;", slip::kConstant, 3},
                        {"$a / $b", "1.0 * $a / $b", slip::kWholeDivision, 1.2},
                        {"abs($a)", "fabs($a)", slip::kFunction, 1.8},
                        {"malloc($a)", "calloc($a, 1)", slip::kUninitialised, 1.6},
                        {"malloc($a)", "malloc(($a) * sizeof(void*))", slip::kBytes, 1.8},
                        {"memset($a, $b, $c)", "memset($a, $b, sizeof $a)", slip::kBytes, 1.5},
                        {"memcpy($a, $b, $c)", "memcpy($a, $b, sizeof $a)", slip::kBytes, 1.5}});
  idioms.confusions.push_back({"INT_MAX INT_MIN", slip::kConstant, 1.5});
  idioms.edit_node = edit_node;
  idioms.resets = resets;
  return idioms;
}

const ProgrammingLanguage& language() {
  static const ProgrammingLanguage record{
      "c",
      "C",
      ".c",
      1,
      toolchain(),
      messages(),
      grammar(),
      idioms(),
      {.prelude = "int gabarito_probe(int); extern int gabarito_choices[];\n",
       .build_seconds = 0.2,
       .rewrite = rewrite},
      {rule::kHintReturnZero, rule::kHintStackOrArray}};
  return record;
}

}  // namespace gabarito::c
