// What Python says of the commonest slips.
#include "languages/python/python.h"
#include "languages/python/rules.h"
#include "library/text/search.h"
#include "library/text/unicode.h"
#include "program/messages/explanations.h"
#include "program/messages/rules.h"

namespace gabarito::python {
namespace {

std::optional<Cause> without_outer_namesake(const Message& crash) {
  const auto namesakes = std::ranges::count(crash.variables.all(), crash.blanks[1],
                                            [](const Variable& each) { return each.name->text; });
  if (namesakes > 1) return std::nullopt;
  return rule::kNoValueYet(crash.line, crash.blank(1)).at(crash.line);
}

// The student's file is the one with no folder. Since 3.11 a line of marks may follow the code.
std::optional<Crash> read_crash(const Outcome& outcome) {
  using Kind = Crash::Kind;
  const std::vector<std::string_view> lines = split(outcome.err, "\n");
  const Lines report = from_last(lines, "Traceback (most recent call last):");
  if (report.size() < 3 || !report[1].starts_with("  File \"")) return std::nullopt;
  const auto last = std::find_if(report.begin() + 1, report.end(),
                                 [](std::string_view line) { return !line.starts_with(' '); });
  auto crash = Crash::of_exception(last == report.end() ? "" : *last,
                                   {{"MemoryError", Kind::kMemory},
                                    {"numpy._core._exceptions._ArrayMemoryError", Kind::kMemory},
                                    {"RecursionError", Kind::kRecursionLimit},
                                    {"FileNotFoundError", Kind::kMissingFile},
                                    {"PermissionError: [Errno 13]", Kind::kMissingFile},
                                    {"OSError: [Errno 30]", Kind::kMissingFile},
                                    {"EOFError", Kind::kEndOfInput}});
  const std::size_t above = lines.size() - report.size();
  const bool in_thread = above > 0 && lines[above - 1].starts_with("Exception in thread ");
  const bool went_on = !crash || last + 1 != report.end() || (outcome.succeeded() && !in_thread);
  if (went_on) return crash;

  crash->column_skips_margin = true;
  bool is_own = false;
  for (const std::string_view line : report) {
    if (const auto frame = fit(line, "  File \"{}\", line {}")) {
      is_own = !mentions((*frame)[0], {"/", "<"});
      if (!is_own) continue;
      crash->lines.insert(crash->lines.begin(), leading_number((*frame)[1]));
      crash->column = 0;
    } else if (is_own && line.find_first_not_of(" ~^") == std::string_view::npos) {
      crash->column = int(line.size()) - 4;  // the code is shown with that margin
    }
  }
  return crash;
}

Meanings crashes() {
  return {
      {"index out of range", bad_index},
      {"ZeroDivisionError", rule::kDividesByZero},
      {"pop from {}empty", rule::kEmptyContainer},
      {"KeyError", rule::kNoSuchKey},
      {"AssertionError", rule::kAssertionFails},
      // Reading.
      {"invalid literal for int() with base 10: ''", rule::kEmptyNumber},
      {"invalid literal for int() with base 10: '{}'\nconvert string to float: '{}'",
       rule::kNotOneNumber},
      {"not enough values to unpack (expected {}, got {})", rule::kTooFewValues},
      {"too many values to unpack (expected {}, got\ntoo many values to unpack (expected {})",
       rule::kTooManyToUnpack},
      {"EOFError", rule::kInputEnded},
      // Names.
      {"UnboundLocalError{}variable '{}'", without_outer_namesake},
      {"UnboundLocalError{}variable '{}'", rule::kUnboundLocal},
      {"NameError: name '{}' is not defined", rule::kNotDefined},
      {"No module named '{}'", rule::kNoSuchModule},
      // Types.
      {"can only concatenate str\nunsupported operand type(s){}'str'\n"
       "not supported between instances of{}'str'\n'str' object cannot be interpreted\n"
       "or slices, not str\ncan't multiply sequence by non-int of type 'str'",
       rule::kTextForNumber},
      {"or slices, not float\n'float' object cannot be interpreted", rule::kFloatForInteger},
      {"int() argument must be{}not 'list'", rule::kListForNumber},
      {"'map' object is not subscriptable\n'map' has no len", rule::kMapForList},
      {"'NoneType'", rule::kIsNone},
      {"between instances of '{}' and '{}'\n: '{}' and '{}'\nonly concatenate {} (not \"{}\")",
       rule::kMixesTypes},
      {"'type' object is not subscriptable\ntype '{}' is not subscriptable", rule::kIndexesAType},
      {"'{}' object is not subscriptable\n'{}' object does not support item", rule::kNotIndexable},
      {"'{}' object is not callable", rule::kNotCallable},
      {"'{}' object is not iterable\nnon-iterable {} object", rule::kNotIterable},
      {"'{}' object has no attribute '{}'", rule::kNoAttribute},
      {"required positional argument\npositional argument{}given", rule::kArgumentCount},
      // Collections.
      {"arg is an empty sequence\nargument is empty", rule::kNothingToChoose},
      {"not in list\nnot in tuple", rule::kNotInList},
      {"changed size during iteration", rule::kChangedInLoop},
  };
}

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
      .telltales = "input()\nsys.stdin",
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
