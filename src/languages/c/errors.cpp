// What GCC and Clang say of the commonest slips, in C and in C++.
#include "languages/c/c.h"
#include "languages/c/rules.h"
#include "library/text/search.h"
#include "program/messages/explanations.h"
#include "program/messages/rules.h"
#include "program/syntax/places.h"

namespace gabarito::c {
namespace {

constexpr std::string_view kUnknownNames =
    "implicit declaration of function '{}'\ncall to undeclared function '{}'\n"
    "call to undeclared library function '{}'\nimplicitly declaring library function '{}'\n"
    "'{}' undeclared\n'{}' was not declared\n'{}' has not been declared\n"
    "'{}' does not name a type\nundeclared identifier '{}'\nunknown type name '{}'\n"
    "no template named '{}'";
constexpr std::string_view kOnlyInCpp = "max min swap";

std::optional<Cause> undefined_function(const Message& error) {
  const std::string_view name = error.blanks[0].substr(0, error.blanks[0].find_first_of("(["));
  if (name == "main") return misnamed_main(error).value_or(rule::kNoMain());
  const Nodes calls = calls_of(error.syntax, name);
  const int line = calls.empty() ? 0 : calls.front()->line;
  if (const Node* other = function_named(error.syntax, name))
    return rule::kDefinedOtherwise(snippet(name), other->line).at(line);
  return (is_one_of(name, kOnlyInCpp) ? rule::kNotInC : rule::kNeverDefined)(snippet(name))
      .at(line);
}

std::optional<Cause> macro_with_signs(const Message& error) {
  const Variable* macro = nullptr;
  for (const Variable& variable : error.variables.all()) {
    if (variable.name->text == error.blanks[0] && variable.value != nullptr) macro = &variable;
  }
  if (macro == nullptr) return std::nullopt;
  const std::string body = snippet(macro->value->text);
  if (!body.starts_with('=') && !body.ends_with(';')) return std::nullopt;
  return rule::kMacroWithSigns(snippet(macro->name->text)).at(macro->name->line);
}

std::optional<Cause> unknown_name(const Message& error) {
  const std::string name = error.blank(0);
  if (auto cause = known_elsewhere(error)) return cause;
  if (is_one_of(name, kOnlyInCpp)) return rule::kNotInC(name).at(error.line);
  if (name == "gets") return rule::kNoGets().at(error.line);
  if (auto cause = like_another(error); cause && !fit(error.text, "unknown type name"))
    return cause;
  const bool is_call = fit(error.text, "implicit\ncall to undeclared").has_value();
  return (is_call ? rule::kUnknownFunction : rule::kUnknownName)(name).at(error.line);
}

// The warnings that GCC 14 turned into errors.
std::optional<Cause> refused_at_obi(const Message& warning) {
  Message error = warning;
  const auto cause = fit(warning.text,
                         "[-Wimplicit-function-declaration]\n[-Wimplicit-int]\n[-Wint-conversion]\n"
                         "[-Wincompatible-pointer-types]\n[-Wincompatible-function-pointer-types]\n"
                         "[-Wreturn-mismatch]\n'return' with no value\n'return' with a value\n"
                         "parameter names (without types)")
                         ? explain(error, language().messages.errors)
                         : std::nullopt;
  return cause ? std::optional(rule::kRefusedAtObi(cause->words).at(cause->line)) : std::nullopt;
}

Meanings errors() {
  return {
      {"exceeds maximum object size\nis too large\nrelocation truncated", huge_array},
      {"undefined reference to '{}'\nundefined symbol: {}", undefined_function},
      {"expansion of macro '{}'\nexpanded from macro '{}'", macro_with_signs},
      // How it is written.
      {"missing terminating", rule::kOpenString},
      {"expected\nextraneous\nis not allowed here\ndoes not name a type", unmatched_bracket},
      {"", foreign_keyword},
      {"", commas_in_for},
      {"unknown type name '{}'; use 'struct' keyword", rule::kNeedsStruct},
      {kUnknownNames, unknown_name},
      {"expected ';'\nor ';' before\n';', 'asm'\nexpected initializer before", missing_semicolon},
      {"unterminated comment\nunterminated /* comment", rule::kOpenComment},
      {"stray '\nextended character\nunexpected character\nnot allowed in an identifier",
       rule::kStrayCharacter},
      {"'else' without", rule::kLoneElse},
      {"expected '(' before\nexpected '(' after", rule::kNeedsParentheses},
      {"not within loop\nnot within a loop\nnot in loop", rule::kJumpOutsideLoop},
      {"jump to case label\ncannot jump from switch", rule::kDeclaredInCase},
      {"definition is not allowed here", rule::kNestedFunction},
      {"expected primary-expression\nexpected expression", rule::kExpectedValue},
      {"expected '{}' or '", rule::kBadSyntax},  // one of several marks
      {"expected '{}' before\nexpected '{}'", rule::kExpectedMark},
      // Names.
      {"iostream: No such file\nbits/stdc++.h: No such file\n'iostream' file not found",
       rule::kLibraryOfCpp},
      {"No such file or directory\n: Permission denied\nfile not found", rule::kNoSuchLibrary},
      {"reference to '{}' is ambiguous\n'{}' redeclared as different kind\n"
       "redefinition of '{}' as different kind",
       rule::kTakenName},
      {"redeclaration of '{}'\nredefinition of '{}'\nconflicting declaration '{}'",
       rule::kDeclaredTwice},
      {"conflicting types for '{}';", rule::kConflictingTypes},
      {"has no member named '{}'\nno member named '{}'\nrequest for member '{}'",
       rule::kNoSuchMember},
      {"[-Wimplicit-int]\nparameter names (without types)\nforbids declaration of '{}' with no "
       "type",
       rule::kMissingType},
      // Calls.
      {"too few arguments\ntoo many arguments\nno matching function", rule::kWrongArguments},
      {"cannot be used as a function\ncalled object", rule::kNotAFunction},
      {"'return' with no value\nreturn-statement with no value\nshould return a value",
       rule::kReturnsNothing},
      {"'return' with a value\nreturn-statement with a value\nshould not return a value",
       rule::kReturnsFromVoid},
      {"of 'qsort' from incompatible pointer\nto parameter of type '{}(const void *, const void "
       "*)'",
       rule::kComparatorType},
      {"void value not ignored\nincompatible type 'void'", rule::kVoidValue},
      // Arrays.
      {"variably modified\nnot an integral constant-expression\n"
       "array bound is not an integer constant\nvariable length array declaration",
       rule::kSizeNotConstant},
      {"variable-sized object", rule::kVariableSizeValues},
      {"must have bounds for all dimensions\nincomplete element type", rule::kMissingBounds},
      {"too many initializers\nexcess elements", rule::kTooManyValues},
      {"expression with array type\ninvalid array assignment\narray type '{}' is not assignable",
       rule::kArrayAssigned},
      {"subscript is not an integer\n[double]' for array subscript\n[float]' for array subscript",
       rule::kIndexNotWhole},
      {"subscripted value is\nfor array subscript", rule::kNotAnArray},
      {"exceeds maximum object size\narray is too large", rule::kArrayTooLarge},
      // Values.
      {"lvalue required\nexpression is not assignable", rule::kNotAssignable},
      {"assignment of read-only\nconst-qualified type", rule::kReadOnly},
      {"int-conversion]", rule::kNumberForPointer},
      {"-pointer-types]", rule::kOtherPointer},
      {"invalid operands\nno match for 'operator", rule::kWrongOperands},
      {"cannot convert\ninvalid conversion\nincompatible type\nno viable conversion\n"
       "cannot initialize a",
       rule::kWrongType},
      {"expected", rule::kBadSyntax},
  };
}

}  // namespace

std::optional<Cause> known_elsewhere(const Message& error) {
  const std::string name = error.blank(0);
  const Node* function = function_named(error.syntax, name);
  if (function != nullptr && function->line > error.line &&
      function->parent->type != "field_declaration_list")
    return rule::kDefinedBelow(name, function->line).at(error.line);
  if (auto cause = out_of_scope(error); cause && !fit(error.text, "unknown type name"))
    return cause;
  return missing_header(error);
}

std::optional<Cause> missing_header(const Message& error) {
  const auto header = fit(error.text,
                          "is defined in header '{}'\nnote: include '{}' or provide\n"
                          "include the header {} or");
  if (!header) return std::nullopt;
  return rule::kNeedsHeader(error.blank(0), (*header)[0]).at(error.line);
}

Messages messages() {
  return {
      .telltales = "#include",
      .errors = errors(),
      .unplaced_error = huge_array,
      .grave_warnings =
          {{" *', but argument {} has type 'int' \n *' but the argument has type 'int' ",
            rule::kWarnsAddress},
           {"[-Wformat=]\n[-Wformat]\n[-Wformat-extra-args]\n[-Wformat-insufficient-args]",
            rule::kWarnsFormat},
           {"'{}' is used uninitialized\nvariable '{}' is uninitialized when", rule::kWarnsNoValue},
           {"assignment used as truth value\nassignment as a condition", rule::kWarnsAssignment},
           {"[-Wempty-body]", rule::kWarnsEmptyBody},
           {"[-Woverflow]\n[-Winteger-overflow]\n[-Wconstant-conversion]\n[-Wshift-count-overflow]",
            rule::kWarnsOverflow},
           {"comparisons like 'X<=Y<=Z'", rule::kWarnsChain},
           {"statement has no effect\nstatement with no effect\ncomparison result unused",
            rule::kWarnsNoEffect},
           {"[-Wdiv-by-zero]\n[-Wdivision-by-zero]", rule::kWarnsZero}},
      .mild_warnings = {{"'{}' may be used uninitialized", rule::kWarnsMaybeNoValue},
                        {"[-Wmisleading-indentation]", rule::kWarnsIndentation},
                        {"[-Warray-bounds\n[-Waggressive-loop-optimizations]", rule::kWarnsBounds},
                        {"[-Wreturn-type]", rule::kWarnsNoReturn},
                        {"[-Wimplicit-fallthrough", rule::kWarnsFallthrough},
                        {"suggest parentheses\n-op-parentheses]\nhas lower precedence",
                         rule::kWarnsPrecedence}},
      // Printing a size or a long long with %d works for small values, and is a common habit.
      .harmless_warnings =
          "of type 'int', but argument {}long\n"
          "specifies type 'int' but the argument has type{}long",
      .refused_elsewhere = refused_at_obi,
      .read_crash = read_crash,
      .crashes = crashes()};
}

}  // namespace gabarito::c
