#include "languages/usual.h"
#include "program/edits/slips.h"

namespace gabarito {

// clang-format off
std::vector<Trap> traps_of_loose_conditions() {
  return {
      {"$a < $b < $c", "$a < $b && $b < $c", slip::kChained, 1},
      {"$a <= $b <= $c", "$a <= $b && $b <= $c", slip::kChained, 1},
      {"$a <= $b < $c", "$a <= $b && $b < $c", slip::kChained, 1},
      {"$a < $b <= $c", "$a < $b && $b <= $c", slip::kChained, 1},
      {"$a > $b > $c", "$a > $b && $b > $c", slip::kChained, 1},
      {"$a >= $b >= $c", "$a >= $b && $b >= $c", slip::kChained, 1},
      {"$a == $b == $c", "$a == $b && $b == $c", slip::kChained, 1},
      {"$a != $b != $c", "$a != $b && $b != $c && $a != $c", slip::kChained, 1},
      {"$a != $b != $c != $d != $e", "$a != $b && $a != $c && $a != $d && $a != $e && $b != $c && $b != $d && $b != $e && $c != $d && $c != $e && $d != $e", slip::kChained, 1},
      {"$a == $b || $c", "$a == $b || $a == $c", slip::kBareTest, 1.5},
      {"$a == $b || $c || $d", "$a == $b || $a == $c || $a == $d", slip::kBareTest, 1.5},
      {"$a == $b || $c || $d || $e || $f", "$a == $b || $a == $c || $a == $d || $a == $e || $a == $f", slip::kBareTest, 1.5},
      {"$a != $b && $c", "$a != $b && $a != $c", slip::kBareTest, 1.5},
      {"$a || $b == $c", "$a == $c || $b == $c", slip::kBareTest, 1.5},
      {"$a == $b;", "$a = $b;", slip::kAssignsOrCompares, 1},
  };
}
// clang-format on

Grammar usual_grammar(const TSLanguage* (*parser)()) {
  return {parser,
          {{Role::kName, "identifier type_identifier"},
           {Role::kBoolean, "true false"},
           {Role::kString, "*string_literal char_literal character_literal string"},
           {Role::kParentheses, "parenthesized_expression"},
           {Role::kSubscript, "subscript_expression"},
           {Role::kCall, "call_expression"},
           {Role::kArguments, "argument_list arguments"},
           {Role::kUnary, "unary_expression"},
           {Role::kBinary, "binary_expression"},
           {Role::kChoice, "conditional_expression ternary_expression"},
           {Role::kUpdate, "update_expression"},
           {Role::kAssignment, "*assignment_expression"},
           {Role::kDeclaration, "field_declaration"},
           {Role::kAction, "expression_statement"},
           {Role::kJump, "return_statement break_statement continue_statement"},
           {Role::kIf, "if_statement"},
           {Role::kLoop, "for_statement while_statement do_statement"},
           {Role::kBlock, "block"},
           {Role::kFunction, "function_definition lambda_expression"},
           {Role::kImport, "import_statement import_declaration"}},
          {{Trait::kIgnored, "*comment"},
           {Trait::kStatement, "*_statement"},
           {Trait::kHoldsStatements, "program"},
           {Trait::kPlainIf, "if_statement"},
           {Trait::kElse, "else_clause"},
           {Trait::kFor, "for_statement"},
           {Trait::kDoWhile, "do_statement"},
           {Trait::kThrow, "throw_statement"},
           {Trait::kIdentifier, "identifier"},
           {Trait::kDeclarator, "*_declarator"},
           {Trait::kDeclares, "variable_declarator"},
           {Trait::kInitialises, "variable_declarator"},
           {Trait::kParameter, "*_parameter *parameter_declaration"},
           {Trait::kParameters, "formal_parameters"},
           {Trait::kBindsLeft, "assignment_expression"},
           {Trait::kPattern, "*_pattern"},
           {Trait::kScope, "class_body"},
           {Trait::kCast, "cast_expression"},
           {Trait::kStringText, "string_content string_fragment"}}};
}

Idioms usual_idioms() {
  return {
      .number_types = "int long short char byte double float",
      .numeric_calls = "max min abs size length floor ceil",
      .sleeping_calls = "sleep",
      .confusions = {{"< <=", slip::kBoundary, 1},        {"> >=", slip::kBoundary, 1},
                     {"< >", slip::kComparison, 1.6},     {"<= >=", slip::kComparison, 1.8},
                     {"== !=", slip::kComparison, 1.8},   {"< <= > >= == !=", slip::kComparison, 3},
                     {"&& ||", slip::kAndOr, 1.3},        {"and or", slip::kAndOr, 1.3},
                     {"+ -", slip::kOperator, 2},         {"+ *", slip::kOperator, 2.4},
                     {"/ %", slip::kOperator, 2.2},       {"* /", slip::kOperator, 3},
                     {"* -", slip::kOperator, 3.2},       {"& | ^", slip::kOperator, 2.2},
                     {"++ --", slip::kOperator, 2.2},     {"= +=", slip::kAddsOrSets, 1.7},
                     {"+= -=", slip::kOperator, 2.4},     {"= += *= /= %=", slip::kOperator, 3.2},
                     {"<< >>", slip::kOperator, 3},       {"break continue", slip::kJump, 1.7},
                     {"if while", slip::kIfOrWhile, 2.8}, {"true false", slip::kConstant, 1.8},
                     {"max min", slip::kFunction, 1.5},   {"floor ceil round", slip::kFunction, 2}},
      .undoings = {{"$a = true", "$a = false"},
                   {"$a = false", "$a = true"},
                   {"$a = 1", "$a = 0"},
                   {"$a = 0", "$a = 1"},
                   {"$a += $b", "$a -= $b"},
                   {"$a -= $b", "$a += $b"},
                   {"$a |= $b", "$a ^= $b"},
                   {"$a++", "$a--"},
                   {"$a--", "$a++"},
                   {"$f($a, $b)", "$f($a, $b)"}}};
}

Idioms idioms_with_braces() {
  Idioms idioms = usual_idioms();
  idioms.traps = {{"while ($c) $b", "do $b while ($c);", slip::kTestsFirst, 1.3},
                  {"$i++", "$i += 2", slip::kStep, 2.3},
                  {"++$i", "$i += 2", slip::kStep, 2.3},
                  {"$i += 2", "$i++", slip::kStep, 1.9},
                  {"$a =+ $b", "$a += $b", slip::kAddsOrSets, 1},
                  {"$a ^ 2", "$a * $a", slip::kPower, 1.5}};
  return idioms;
}

}  // namespace gabarito
