// What GCC, Clang, javac, Python and Node say of the commonest slips. See forms.h.
#pragma once

#include "diagnosis/compiler_phrases.h"
#include "diagnosis/forms.h"

namespace gabarito {

constexpr std::string_view kSyntaxForms =
    "expected\nUnexpected\nextraneous\nis not allowed here\nend of file while parsing\n"
    "illegal start of\nmissing ) after\ndoes not name a type\nUnterminated";
constexpr std::string_view kSemicolonForms =
    "expected ';'\nor ';' before\n';', 'asm'\nexpected initializer before\n';' expected";
constexpr std::string_view kOpenStringForms =
    "missing terminating\nwhile scanning {}string literal\nunclosed string\nunterminated "
    "{}string\nUnterminated string";
constexpr std::string_view kVaguePythonForms =
    "SyntaxError: invalid syntax\nSyntaxError: unexpected EOF";
constexpr std::string_view kImplicitCallForms =
    "implicit declaration of function '{}'\ncall to undeclared function '{}'\n"
    "call to undeclared library function '{}'\nimplicitly declaring library function '{}'";
constexpr std::string_view kHeaderForms =
    "is defined in header '{}'\nnote: include '{}' or provide\ninclude the header {} or";
constexpr std::string_view kNewerCppForms =
    "only available from C++2\nprint: No such file\ngenerator: No such file\nflat_map: No such "
    "file\nflat_set: No such file\nmdspan: No such file";
constexpr std::string_view kUnknownNameForms =
    "'{}' undeclared\n'{}' was not declared\n'{}' has not been declared\n"
    "'{}' does not name a type\nundeclared identifier '{}'\nunknown type name '{}'\n"
    "'{}' is not a member of 'std'\nno member named '{}' in namespace 'std'\n"
    "no template named '{}'\nsymbol:   variable {}\nsymbol:   class {}\nsymbol:   method {}(";

constexpr std::string_view kStandardNames =
    "cin cout cerr endl string vector array pair map set queue stack deque priority_queue "
    "unordered_map max min swap sort reverse fill find next_permutation max_element accumulate "
    "setprecision setw format";
constexpr std::string_view kOnlyInCpp = "max min swap";
constexpr std::string_view kJavaClasses =
    "Scanner Arrays ArrayList List Map HashMap Set HashSet Collections StringTokenizer "
    "BufferedReader InputStreamReader IOException PrintWriter StreamTokenizer";

constexpr auto kCompileErrors = std::to_array<Meaning>({
    // How it is written.
    {"unterminated comment\nunterminated /* comment\nunclosed comment", say::kOpenComment},
    {kOpenStringForms, say::kOpenString},
    {"stray '\nextended character\nunexpected character\nnot allowed in an identifier\n"
     "illegal character\ninvalid character\ninvalid non-printable\nUnexpected character",
     say::kStrayCharacter},
    {"'else' without\nUnexpected token 'else'", say::kLoneElse},
    {"expected '(' before\nexpected '(' after\n'(' expected", say::kNeedsParentheses},
    {"SyntaxError: expected ':'", say::kMissingColon},
    {"expected an indented block", say::kNeedsIndent},
    {"TabError", say::kMixedTabs},
    {"IndentationError", say::kBadIndent},
    {"'{}' was never closed\ndoes not match opening parenthesis '{}'", say::kNeverClosed},
    {"unmatched '{}'", say::kNeverOpened},
    {"cannot assign to {} here. Maybe", say::kNotAssignable},
    {"Maybe you meant '=='\ncannot be converted to boolean", say::kNeedsComparison},
    {"Missing parentheses in call to 'print'", say::kOldPrint},
    {"forgot a comma", say::kMissingComma},
    {"not within loop\nnot within a loop\nnot in loop\noutside switch or loop\noutside loop\n"
     "not properly in loop\noutside of loop\nIllegal break\nIllegal continue\nUnsyntactic",
     say::kJumpOutsideLoop},
    {"'return' outside function", say::kReturnOutsideFunction},
    {"jump to case label\ncannot jump from switch", say::kDeclaredInCase},
    {"definition is not allowed here", say::kNestedFunction},
    {"expected primary-expression\nexpected expression\nillegal start of expression",
     say::kExpectedValue},
    {"expected '{}' or '", say::kBadSyntax},  // one of several marks
    {"expected '{}' before\nexpected '{}'\n'{}' expected", say::kExpectedMark},
    // Names.
    {"iostream: No such file\nbits/stdc++.h: No such file\n'iostream' file not found",
     say::kLibraryOfCpp},
    {kNewerCppForms, say::kNewerCpp},
    {"No such file or directory\nfile not found\npackage {} does not exist", say::kNoSuchLibrary},
    {"reference to '{}' is ambiguous\n'{}' redeclared as different kind\n"
     "redefinition of '{}' as different kind",
     say::kTakenName},
    {"redeclaration of '{}'\nredefinition of '{}'\nconflicting declaration '{}'\n"
     "variable {} is already defined\nIdentifier '{}' has already been declared",
     say::kDeclaredTwice},
    {"conflicting types for '{}';", say::kConflictingTypes},
    {"has no member named '{}'\nno member named '{}'\nrequest for member '{}'", say::kNoSuchMember},
    {"non-static {} cannot be referenced", say::kNeedsStatic},
    {"[-Wimplicit-int]\nparameter names (without types)\nforbids declaration of '{}' with no type",
     say::kMissingType},
    // Calls.
    {"'operator<<' (operand types are 'std::istream\n'operator>>' (operand types are 'std::ostream",
     say::kReversedArrows},
    {"'operator>>' (operand types are 'std::{}istream\nbinary expression ('{}istream",
     say::kCinCannotRead},
    {"no matching function for call to '{}({}deduced conflicting types\n"
     "no matching function for call to '{}'{}deduced conflicting types",
     say::kMixedTypes},
    {"'__comp' cannot be used as a function\ncalled object type{}'std::max<\n"
     "called object type{}'std::min<",
     say::kThreeArguments},
    {"too few arguments\ntoo many arguments\nargument lists differ\nno matching function\n"
     "cannot be applied to given types\nno suitable method",
     say::kWrongArguments},
    {"cannot be used as a function\ncalled object", say::kNotAFunction},
    {"invalid use of non-static member function\ninvalid use of member\nmust be called\n::size' "
     "from type",
     say::kMissingCall},
    {"unreported exception {};", say::kUnreportedException},
    {"missing return statement", say::kMustReturn},
    {"'return' with no value\nreturn-statement with no value\nshould return a value\nmissing "
     "return value",
     say::kReturnsNothing},
    {"'return' with a value\nreturn-statement with a value\nshould not return a value\nunexpected "
     "return value",
     say::kReturnsFromVoid},
    {"of 'qsort' from incompatible pointer\nto parameter of type '{}(const void *, const void *)'",
     say::kComparatorType},
    {"void value not ignored\nincompatible type 'void'\nvoid cannot be converted", say::kVoidValue},
    // Arrays.
    {"variably modified\nnot an integral constant-expression\narray bound is not an integer "
     "constant\nvariable length array declaration",
     say::kSizeNotConstant},
    {"variable-sized object", say::kVariableSizeValues},
    {"must have bounds for all dimensions\nincomplete element type", say::kMissingBounds},
    {"too many initializers\nexcess elements", say::kTooManyValues},
    {"expression with array type\ninvalid array assignment\narray type '{}' is not assignable",
     say::kArrayAssigned},
    {"subscript is not an integer\n[double]' for array subscript\n[float]' for array subscript",
     say::kIndexNotWhole},
    {"subscripted value is\nfor array subscript\narray required", say::kNotAnArray},
    {"exceeds maximum object size\narray is too large", say::kArrayTooLarge},
    // Values.
    {"lvalue required\nexpression is not assignable\ncannot assign to function call\n"
     "Invalid left-hand side\nAssigning to rvalue",
     say::kNotAssignable},
    {"assignment of read-only\nconst-qualified type\nvalue to final variable", say::kReadOnly},
    {"variable {} might not have been initialized", say::kMayLackValue},
    {"lossy conversion from {} to {}", say::kLossy},
    {"integer number too large", say::kNeedsLongSuffix},
    {"[-Wint-conversion]", say::kNumberForPointer},
    {"-pointer-types]", say::kOtherPointer},
    {"invalid operands\nno match for 'operator\nbad operand type", say::kWrongOperands},
    {"cannot convert\ninvalid conversion\nincompatible type\nno viable conversion\n"
     "cannot initialize a",
     say::kWrongType},

    {"SyntaxError\nexpected\nillegal start of\nnot a statement", say::kBadSyntax},
});

}  // namespace gabarito
