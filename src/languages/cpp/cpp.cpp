// C++ is C, with more.
#include "languages/cpp/cpp.h"
#include "gabarito/error.h"
#include "languages/c/c.h"
#include "languages/c/rules.h"
#include "languages/cpp/rules.h"
#include "library/text/search.h"

extern "C" const TSLanguage* tree_sitter_cpp();

namespace gabarito::cpp {
namespace {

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
      {.prelude = "extern \"C\" { int gabarito_probe(int); extern int gabarito_choices[]; }\n"},
      {rule::kHintReturnZero, rule::kHintStackOrArray, rule::kReadFasterInCpp}};
  return record;
}

}  // namespace gabarito::cpp
