#include "languages/c/c.h"

#include "languages/c/rules.h"
#include "languages/usual.h"
#include "program/edits/editor.h"
#include "program/edits/slips.h"
#include "program/syntax/syntax.h"

extern "C" const TSLanguage* tree_sitter_c();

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
      {.prelude = "int gabarito_probe(int); extern int gabarito_choices[];\n", .rewrite = rewrite},
      {rule::kHintReturnZero, rule::kHintStackOrArray}};
  return record;
}

}  // namespace gabarito::c
