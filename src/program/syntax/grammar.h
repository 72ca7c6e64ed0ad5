// A language's grammar, in terms that hold for every language.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

struct TSLanguage;

namespace gabarito {

struct Node;
class Syntax;

// What a node is. It has one of these.
enum class Role {
  kOther,
  kMark,  // a keyword, an operator or punctuation
  kName,
  kNumber,
  kBoolean,
  kString,
  kList,  // written out: {1, 2} or [1, 2]
  kParentheses,
  kMember,
  kSubscript,
  kCall,
  kArguments,
  kUnary,
  kBinary,
  kChoice,  // a ? b : c
  kUpdate,  // ++ and --
  kAssignment,
  kDeclaration,
  kAction,  // an expression as a statement
  kJump,    // return, break or continue
  kIf,
  kLoop,
  kBlock,
  kFunction,  // lambdas too
  kImport,
  kMacro,
};

// What else is true of a node. It has any number of these.
enum class Trait {
  kIgnored,  // left out of the tree, as a comment is
  // Statements.
  kStatement,
  kHoldsStatements,  // without being a block
  kCase,
  kPlainIf,  // unlike an `elif`
  kElse,
  kFor,
  kDoWhile,
  kThrow,
  // Declaring a name.
  kIdentifier,
  kDeclares,     // the name in its field "declarator" or "name"
  kDeclarator,   // stands between a declaration and its name
  kInitialises,  // has the first value in its field "value"
  kDresses,      // the name in it: `&a`, `a[3]` or `a, b`
  kAddsIndex,    // to what it dresses: `*a` or `a[3]`
  kSignature,    // `f(int)`, which the grammar cannot tell from `v(n)`
  kReference,
  kParameter,
  kParameters,
  kBindsLeft,  // gives a value to its field "left"
  kPattern,    // names that are given values together
  kComprehension,
  kScope,           // without being a block, a loop or a function
  kFunctionScoped,  // a declaration that outlives its block
  kTypeAlias,
  kValueMacro,  // one without arguments
  kMacroBody,   // which the grammar leaves as text
  // Expressions.
  kQualifiedName,
  kNamesNoVariable,  // in its field "name"
  kNew,
  kDimension,  // the `[n]` of `new int[n]`
  kIndexList,
  kCommaList,
  kSlice,
  kCast,
  kSpread,
  kDictionary,
  kTypeArguments,
  kStringText,
  kInterpolation,
  kReads,   // a call, or the first step of `in >> a >> b`
  kPrints,  // likewise
  // What is left alone.
  kNotEdited,
  kNotProbed,
  kNotVaried,  // the compiler would refuse a choice inside it
};

struct Grammar {
  // Where a variable can be seen.
  enum class Scopes {
    kDeclaredAbove,   // in its block, from its declaration on
    kBlocks,          // the same, but a function also sees what is declared below it
    kBlocksOrGlobal,  // the same, and assigning to an unknown name makes a global
    kFunctions,       // assigning to a name makes it the function's own
  };

  const TSLanguage* (*parser)() = nullptr;
  // Types of node, with a space between them. A `*` at the start stands for any start.
  std::vector<std::pair<Role, std::string_view>> roles;
  std::vector<std::pair<Trait, std::string_view>> traits;
  Scopes scopes = Scopes::kBlocks;
  bool is_typed = true;
  bool indents = false;  // in place of braces
  std::string_view line_comment = "//";
  std::string_view constant_word;  // code that starts with it is kNotVaried
  // Names of functions and streams. One that ends in a dot stands for all of its members.
  std::string_view reading;
  std::string_view printing;
  // A text of the same length that the parser reads better than the source, or nothing.
  std::string (*reword)(const Syntax& syntax) = nullptr;
};

}  // namespace gabarito
