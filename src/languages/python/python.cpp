#include "languages/python/python.h"
#include "languages/python/rules.h"
#include "languages/usual.h"

extern "C" const TSLanguage* tree_sitter_python();

namespace gabarito::python {
namespace {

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
                                          {.takes_scripts = true, .spare_fuel = 15'000},
                                          {rule::kHintRecursion, rule::kRecursesPastLimit}};
  return record;
}

}  // namespace gabarito::python
