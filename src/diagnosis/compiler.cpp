#include "diagnosis/compiler.h"

#include <algorithm>
#include <array>

#include "diagnosis/arrays.h"
#include "diagnosis/brackets.h"
#include "diagnosis/compiler_meanings.h"
#include "diagnosis/compiler_phrases.h"
#include "diagnosis/remarks.h"
#include "judge/dialect.h"
#include "syntax/places.h"
#include "text/search.h"
#include "text/unicode.h"

namespace gabarito {
namespace {

// Each of these explains one kind of error with the help of the tree, and passes on the others.
using Explained = std::optional<Finding>;

Finding at(int line, Text advice) {
  return {Finding::Kind::kCompiler, line > 0 ? std::optional(line) : std::nullopt,
          std::move(advice)};
}

std::string sorted_letters(std::string_view name) {
  std::string letters = lower_case(name);
  std::ranges::sort(letters);
  return letters;
}

// They differ only in case or in the order of the letters.
bool is_slip_for(std::string_view written, std::string_view meant) {
  return written != meant && sorted_letters(written) == sorted_letters(meant);
}

Explained huge_array(const Evidence& evidence, const Remark& error) {
  if (!fit(error.text, "exceeds maximum object size\nis too large\nrelocation truncated"))
    return std::nullopt;
  return find_huge_array(evidence, Finding::Kind::kCompiler);
}

// Python gives no line for these.
Explained not_text(const Evidence& evidence, const Remark& error) {
  if (!fit(error.text, "encoding declaration\ncodec can't decode\ncannot contain null bytes"))
    return std::nullopt;
  const std::string& source = evidence.syntax.source();
  const std::string valid = valid_utf8(source);
  const std::string_view text(source.c_str());  // up to any null
  const std::string_view plain(text.begin(), std::ranges::mismatch(text, valid).in1);
  if (plain.size() == source.size()) return std::nullopt;
  return at(1 + int(std::ranges::count(plain, '\n')), say::kNotPlainText());
}

Explained misnamed_main(const Evidence& evidence) {
  for (const Node& node : evidence.syntax.nodes()) {
    if (node.role == Role::kFunction && is_slip_for(function_name(node), "main"))
      return at(node.line, say::kMisnamedMain(function_name(node)));
  }
  return std::nullopt;
}

Explained undefined_function(const Evidence& evidence, const Remark& error) {
  const auto blanks = fit(error.text, "undefined reference to '{}'\nundefined symbol: {}");
  if (!blanks) return std::nullopt;
  const std::string_view name = (*blanks)[0].substr(0, (*blanks)[0].find_first_of("(["));
  if (name == "main") return misnamed_main(evidence).value_or(at(0, say::kNoMain()));
  const Nodes calls = calls_of(evidence.syntax, name);
  const int line = calls.empty() ? 0 : calls.front()->line;
  if (const Node* other = function_named(evidence.syntax, name))
    return at(line, say::kDefinedOtherwise(snippet(name), other->line));
  return at(line,
            is_one_of(name, kOnlyInCpp) ? say::kNotInC(name) : say::kNeverDefined(snippet(name)));
}

// Whether the name stands on that line, and always right beside the mark: 1 is after, -1 before.
bool is_always_beside(const Syntax& syntax, int line, std::string_view name, int side,
                      std::string_view mark) {
  const Nodes all = tokens(syntax);
  bool found = false;
  for (std::size_t i = 1; i + 1 < all.size(); ++i) {
    if (all[i]->line != line || all[i]->text != name) continue;
    if (all[i + side]->text != mark) return false;
    found = true;
  }
  return found;
}

std::optional<Text> about_library_name(const Syntax& syntax, const Remark& error,
                                       std::string_view name) {
  const Dialect dialect = syntax.dialect();
  if (fit(error.text, kNewerCppForms) ||
      (is_one_of(name, "print println") && mentions(syntax.source(), {"<print>"})))
    return say::kNewerCpp();
  if (const auto header = fit(error.text, kHeaderForms))
    return say::kNeedsHeader(name, (*header)[0]);
  if (dialect == Dialect::kCpp && is_one_of(name, kStandardNames)) return say::kNeedsStd(name);
  if (dialect == Dialect::kC && is_one_of(name, kOnlyInCpp)) return say::kNotInC(name);
  if (dialect != Dialect::kJava)
    return name == "gets" ? std::optional(say::kNoGets()) : std::nullopt;
  if (is_one_of(name, kJavaClasses)) return say::kNeedsImport(name);
  if (name == "IO") return say::kNeedsNewerJava(name, 25);
  if (name == "var" && fit(error.text, "symbol:   class")) return say::kNeedsNewerJava(name, 10);
  return std::nullopt;
}

Text about_unknown(const Evidence& evidence, const Remark& error, std::string_view name) {
  const Syntax& syntax = evidence.syntax;
  const Dialect dialect = syntax.dialect();
  if (is_always_beside(syntax, error.line, name, -1, ".")) return say::kNoSuchMember(name);
  if (fit(error.text, "use 'struct' keyword")) return say::kNeedsStruct(name);
  if (mentions(error.text, {"member of 'std'", "in namespace 'std'"}))
    return about_library_name(syntax, error, name).value_or(say::kUnknownName(name));
  const Node* function = function_named(syntax, name);
  if (function != nullptr && function->line > error.line && dialect != Dialect::kJava &&
      function->parent->type != "field_declaration_list")
    return say::kDefinedBelow(name, function->line);
  // A variable elsewhere has no bearing on a function or a type of the same name.
  const bool may_be_variable = !is_always_beside(syntax, error.line, name, 1, "(") &&
                               !fit(error.text, "unknown type name\nsymbol:   class");
  const Variable* nearest = nullptr;
  for (const Variable& variable : evidence.variables.all()) {
    if (may_be_variable && variable.name->text == name &&
        (nearest == nullptr || variable.name->line <= error.line))
      nearest = &variable;
  }
  if (mentions(error.text, {"does not name a type"}) &&
      (nearest != nullptr || is_one_of(name, "cin cout")))
    return say::kOutsideFunction();
  if (nearest != nullptr) return say::kOutOfScope(name, nearest->name->line);
  if (const auto advice = about_library_name(syntax, error, name)) return *advice;
  for (const Variable& variable : evidence.variables.all()) {
    if (may_be_variable && is_slip_for(name, variable.name->text))
      return say::kLikeAnother(name, snippet(variable.name->text));
  }
  return fit(error.text, kImplicitCallForms) ? say::kUnknownFunction(name)
                                             : say::kUnknownName(name);
}

Explained unknown_name(const Evidence& evidence, const Remark& error) {
  auto blanks = fit(error.text, kImplicitCallForms);
  if (!blanks) blanks = fit(error.text, kUnknownNameForms);
  if (!blanks) return std::nullopt;
  return at(error.line, about_unknown(evidence, error, snippet((*blanks)[0])));
}

Explained macro_with_signs(const Evidence& evidence, const Remark& error) {
  const auto blanks = fit(error.text, "expansion of macro '{}'\nexpanded from macro '{}'");
  const Variable* macro = nullptr;
  for (const Variable& variable : evidence.variables.all()) {
    if (blanks && variable.name->text == (*blanks)[0] && variable.value != nullptr)
      macro = &variable;
  }
  if (macro == nullptr) return std::nullopt;
  const std::string body = snippet(macro->value->text.substr(0, macro->value->text.find("//")));
  if (!body.starts_with('=') && !body.ends_with(';')) return std::nullopt;
  return at(macro->name->line, say::kMacroWithSigns(snippet(macro->name->text)));
}

Explained bracket(const Evidence& evidence, const Remark& error) {
  const bool is_python = evidence.syntax.dialect() == Dialect::kPython;
  if (!fit(error.text, is_python ? kVaguePythonForms : kSyntaxForms) ||
      fit(error.text, kOpenStringForms))
    return std::nullopt;
  const Node* mark = unmatched_bracket(evidence.syntax);
  if (mark == nullptr || mark->line > error.line) return std::nullopt;
  if (mark->text == "{" && !is_python) return at(mark->line, say::kOpenBrace());
  if (mark->text == "}" && !is_python) return at(mark->line, say::kExtraBrace());
  return at(mark->line, is_one_of(mark->text, "( [ {") ? say::kNeverClosed(mark->text)
                                                       : say::kNeverOpened(mark->text));
}

// A compiler may notice a missing semicolon only at the next word, some lines below.
Explained semicolon(const Evidence& evidence, const Remark& error) {
  if (!fit(error.text, kSemicolonForms)) return std::nullopt;
  const std::string_view text = evidence.syntax.line(error.line);
  const std::string_view margin = text.substr(0, text.find_first_not_of(" \t"));
  const auto widest_margin = std::ssize(margin) + 7 * std::ranges::count(margin, '\t');
  // GCC's columns count a tab as up to eight, and javac gives none.
  const bool noticed_late =
      error.column > 0 && error.column <= widest_margin + 1 && mentions(error.text, {" before "});
  const Nodes all = tokens(evidence.syntax);
  const auto next = std::ranges::upper_bound(all, error.line - int(noticed_late), {}, &Node::line);
  if (next == all.begin() || (next != all.end() && (*next)->text == "{")) return std::nullopt;
  const Node* last = *std::prev(next);
  if (is_one_of(last->text, "; { ,")) return std::nullopt;
  // In the middle of a line, many other slips get the same message.
  const Node* marked = node_at(evidence.syntax, error.line, error.column);
  const bool mid_line = !noticed_late && marked != nullptr && marked->end() < last->start;
  return mid_line ? Explained() : at(last->line, say::kMissingSemicolon());
}

// A habit from another language. The compiler would ask for a semicolon, or say nothing useful.
Explained foreign_word(const Evidence& evidence, const Remark& error) {
  struct Habit {
    bool in_python;
    std::string_view code;  // as bare_code writes it
    std::string_view word;
    std::string_view meant;
  };
  constexpr std::array kHabits{
      Habit{false, " elif ( ", "elif", "else if"}, Habit{false, " elseif ( ", "elseif", "else if"},
      Habit{false, " If ( ", "If", "if"},          Habit{false, " While ( ", "While", "while"},
      Habit{true, " & & ", "&&", "and"},           Habit{true, " | | ", "||", "or"},
      Habit{true, " + + $", "++", "+= 1"},         Habit{true, " - - $", "--", "-= 1"}};
  const Dialect dialect = evidence.syntax.dialect();
  const std::string code = bare_code(evidence.syntax.line(error.line), dialect) + "$";
  for (const auto& [in_python, form, word, meant] : kHabits) {
    const bool is_own = mentions(evidence.syntax.source(), {formatted("#define {}", word)});
    if (in_python == (dialect == Dialect::kPython) && mentions(code, {form}) && !is_own)
      return at(error.line, say::kForeignWord(word, meant));
  }
  return std::nullopt;
}

Explained commas_in_for(const Evidence& evidence, const Remark& error) {
  if (evidence.syntax.dialect() == Dialect::kPython) return std::nullopt;
  std::string header;  // the punctuation directly inside its parentheses
  std::optional<int> depth;
  for (const Node* token : tokens(evidence.syntax)) {
    if (!depth && token->line == error.line && token->text == "for") depth = 0;
    if (!depth) continue;
    *depth += int(is_one_of(token->text, "( [ {")) - int(is_one_of(token->text, ") ] }"));
    if (*depth == 0 && token->text != "for") break;
    if (*depth == 1 && is_one_of(token->text, "; , : of in")) header += token->text;
  }
  if (!is_one_of(header, ",, ,; ;,")) return std::nullopt;
  return at(error.line, say::kCommasInFor());
}

// Before 3.10, Python does not say what it expected.
Explained missing_colon(const Evidence& evidence, const Remark& error) {
  if (!fit(error.text, kVaguePythonForms)) return std::nullopt;
  const auto margin = [&](int line) {
    const std::string_view text = evidence.syntax.line(line);
    return std::min(text.find_first_not_of(" \t"), text.size());
  };
  const std::string code = bare_code(evidence.syntax.line(error.line), Dialect::kPython);
  const bool opens_block =
      is_one_of(code.substr(1, code.find(' ', 1) - 1), "if elif else for while def") &&
      std::ranges::count(code, '(') == std::ranges::count(code, ')') &&
      margin(error.line + 1) > margin(error.line);
  return opens_block && !mentions(code, {":"}) ? at(error.line, say::kMissingColon()) : Explained();
}

// A Python that has `match` finds no fault in one that the grammar takes.
Explained match_statement(const Evidence& evidence, const Remark& error) {
  const bool is_match = std::ranges::any_of(evidence.syntax.nodes(), [&](const Node& node) {
    return node.type == "match_statement" && node.line == error.line;
  });
  if (!is_match || evidence.syntax.flawed() || !error.text.ends_with("invalid syntax"))
    return std::nullopt;
  return at(error.line, say::kMatchNeedsNewerPython());
}

// The token `main` that is outside every brace, as in C.
const Node* outermost_main(const Syntax& syntax) {
  int depth = 0;
  for (const Node* token : tokens(syntax)) {
    depth += int(token->text == "{") - int(token->text == "}");
    if (depth == 0 && token->text == "main") return token;
  }
  return nullptr;
}

// With `int` redefined, GCC may name the macro's line or none.
Explained type_of_main(const Evidence& evidence, const Remark& error) {
  const Node* main = outermost_main(evidence.syntax);
  if (main == nullptr || !fit(error.text, "main' must return 'int'")) return std::nullopt;
  const std::string code = bare_code(evidence.syntax.source(), evidence.syntax.dialect());
  const bool is_redefined = mentions(code, {" # define int "});
  return at(main->line, is_redefined ? say::kSignedMain() : say::kMainReturnsInt());
}

Explained java_without_class(const Evidence& evidence, const Remark& error) {
  if (!fit(error.text, "class, interface, {}expected\nclasses are a preview feature") ||
      mentions(error.text, {"method, or field"}) || unmatched_bracket(evidence.syntax) != nullptr)
    return std::nullopt;
  const Node* main = outermost_main(evidence.syntax);
  return main == nullptr ? Explained() : at(main->line, say::kMainWithoutClass());
}

}  // namespace

Finding explain_error(const Evidence& evidence, const Remark& error) {
  Explained finding;
  for (const auto attempt :
       {not_text, huge_array, undefined_function, type_of_main, java_without_class,
        macro_with_signs, bracket, foreign_word, missing_colon, match_statement, commas_in_for,
        unknown_name, semicolon}) {
    if (!finding) finding = attempt(evidence, error);
  }
  if (!finding)
    finding = at(error.line, meaning_of(error.text, kCompileErrors).value_or(say::kOtherError()));
  finding->tool_words = error.words;
  return *finding;
}

std::vector<Finding> find_compile_errors(const Evidence& evidence) {
  if (evidence.judgement.verdict != Verdict::kCE || evidence.judgement.doubt) return {};
  for (const Remark& remark :
       read_remarks(evidence.judgement.compiler_words.en, evidence.syntax.dialect())) {
    if (remark.is_error) return {explain_error(evidence, remark)};
  }
  // The runner gave up on the build, and said why in its own words.
  Explained finding = evidence.syntax.dialect() == Dialect::kJava
                          ? misnamed_main(evidence)
                          : find_huge_array(evidence, Finding::Kind::kCompiler);
  return finding ? std::vector{*finding} : std::vector<Finding>{};
}

}  // namespace gabarito
