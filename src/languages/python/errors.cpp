// What Python says of the commonest slips.
#include "languages/python/python.h"
#include "languages/python/rules.h"
#include "library/text/search.h"
#include "library/text/unicode.h"
#include "program/messages/explanations.h"
#include "program/messages/rules.h"

namespace gabarito::python {
namespace {

constexpr std::string_view kVague = "SyntaxError: invalid syntax\nSyntaxError: unexpected EOF";

std::vector<CompilerLine> read_error(std::string_view words) {
  const auto place = fit(words, "  File \"{}\", line {}");
  return read_only_error(words, place ? leading_number((*place)[1]) : 0);
}

// Python gives no line for these.
std::optional<Cause> not_text(const Message& error) {
  const std::string& source = error.syntax.source();
  const std::string valid = valid_utf8(source);
  const std::string_view text(source.c_str());  // up to any null
  const std::string_view plain(text.begin(), std::ranges::mismatch(text, valid).in1);
  if (plain.size() == source.size()) return std::nullopt;
  return rule::kNotPlainText().at(error.syntax.line_at(plain.size()));
}

std::optional<Cause> foreign_operator(const Message& error) {
  return foreign_word(error, {{" & & ", "&&", "and"},
                              {" | | ", "||", "or"},
                              {" + + $", "++", "+= 1"},
                              {" - - $", "--", "-= 1"}});
}

// Before 3.10, Python does not say what it expected.
std::optional<Cause> missing_colon(const Message& error) {
  const auto margin = [&](int line) {
    const std::string_view text = error.syntax.line(line);
    return std::min(text.find_first_not_of(" \t"), text.size());
  };
  const std::string code = bare_code(error.syntax.line(error.line), error.syntax.grammar());
  const bool opens_block =
      is_one_of(code.substr(1, code.find(' ', 1) - 1), "if elif else for while def") &&
      std::ranges::count(code, '(') == std::ranges::count(code, ')') &&
      margin(error.line + 1) > margin(error.line);
  return opens_block && !mentions(code, {":"}) ? rule::kMissingColon().at(error.line)
                                               : std::optional<Cause>();
}

// A Python that has `match` finds no fault in one that the grammar takes.
std::optional<Cause> match_statement(const Message& error) {
  const bool is_match = std::ranges::any_of(error.syntax.nodes(), [&](const Node& node) {
    return node.type == "match_statement" && node.line == error.line;
  });
  if (!is_match || error.syntax.flawed() || !error.text.ends_with("invalid syntax"))
    return std::nullopt;
  return rule::kMatchNeedsNewerPython().at(error.line);
}

}  // namespace

Messages messages() {
  return {
      .read_compiler = read_error,
      .errors = {{"encoding declaration\ncodec can't decode\ncannot contain null bytes", not_text},
                 {kVague, unmatched_bracket},
                 {"", foreign_operator},
                 {kVague, missing_colon},
                 {kVague, match_statement},
                 {"while scanning {}string literal\nunterminated {}string", rule::kOpenString},
                 {"invalid character\ninvalid non-printable\nunexpected character",
                  rule::kStrayCharacter},
                 {"SyntaxError: expected ':'", rule::kMissingColon},
                 {"expected an indented block", rule::kNeedsIndent},
                 {"TabError", rule::kMixedTabs},
                 {"IndentationError", rule::kBadIndent},
                 {"'{}' was never closed\ndoes not match opening parenthesis '{}'",
                  rule::kNeverClosed},
                 {"unmatched '{}'", rule::kNeverOpened},
                 {"cannot assign to {} here. Maybe", rule::kNotAssignable},
                 {"Maybe you meant '=='", rule::kNeedsComparison},
                 {"Missing parentheses in call to 'print'", rule::kOldPrint},
                 {"forgot a comma", rule::kMissingComma},
                 {"outside loop\nnot properly in loop", rule::kJumpOutsideLoop},
                 {"'return' outside function", rule::kReturnOutsideFunction},
                 {"expected '{}'", rule::kExpectedMark},
                 {"cannot assign to function call", rule::kNotAssignable},
                 {"SyntaxError", rule::kBadSyntax}},
      .read_crash = read_crash,
      .crashes = crashes()};
}

}  // namespace gabarito::python
