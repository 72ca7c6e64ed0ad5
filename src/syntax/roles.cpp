#include "syntax/roles.h"

#include <unordered_map>
#include <utility>

#include "text/search.h"

namespace gabarito {
namespace {

std::unordered_map<std::string_view, Role> all_roles() {
  const std::initializer_list<std::pair<Role, std::string_view>> types{
      // The grammar of C++ takes the n of `vector<int> v(n);` for a type.
      {Role::kName, "identifier type_identifier"},
      {Role::kNumber,
       "number_literal number integer float decimal_integer_literal "
       "decimal_floating_point_literal"},
      {Role::kBoolean, "true false"},
      {Role::kString,
       "string_literal raw_string_literal char_literal character_literal string "
       "template_string"},
      {Role::kList, "initializer_list array_initializer array list tuple expression_list"},
      {Role::kParentheses, "parenthesized_expression condition_clause"},
      {Role::kMember, "field_expression field_access member_expression attribute"},
      {Role::kSubscript, "subscript_expression array_access subscript"},
      {Role::kCall, "call_expression method_invocation call"},
      {Role::kArguments, "argument_list arguments"},
      {Role::kUnary, "unary_expression unary_operator not_operator pointer_expression"},
      {Role::kBinary, "binary_expression binary_operator boolean_operator comparison_operator"},
      {Role::kChoice, "conditional_expression ternary_expression"},
      {Role::kUpdate, "update_expression"},
      {Role::kAssignment,
       "assignment_expression augmented_assignment_expression assignment augmented_assignment"},
      {Role::kDeclaration,
       "declaration local_variable_declaration field_declaration lexical_declaration "
       "variable_declaration"},
      {Role::kAction, "expression_statement empty_statement pass_statement"},
      {Role::kJump, "return_statement break_statement continue_statement"},
      {Role::kIf, "if_statement elif_clause"},
      {Role::kLoop,
       "for_statement for_range_loop enhanced_for_statement for_in_statement while_statement "
       "do_statement"},
      {Role::kBlock, "compound_statement block statement_block module"},
      {Role::kFunction,
       "function_definition method_declaration constructor_declaration function_declaration "
       "generator_function_declaration function_expression method_definition arrow_function "
       "lambda_expression lambda"},
      {Role::kImport, "import_statement import_from_statement import_declaration preproc_include"},
      {Role::kMacro, "preproc_def preproc_function_def"},
  };
  std::unordered_map<std::string_view, Role> roles;
  for (const auto& [role, names] : types) {
    for (const std::string_view name : split(names, " ")) roles[name] = role;
  }
  return roles;
}

}  // namespace

Role role_of(std::string_view type) {
  static const std::unordered_map<std::string_view, Role> roles = all_roles();
  const auto found = roles.find(type);
  return found == roles.end() ? Role::kOther : found->second;
}

}  // namespace gabarito
