// What javac and the JVM say of the commonest slips.
#include "languages/java/java.h"
#include "languages/java/rules.h"
#include "library/text/search.h"
#include "program/messages/explanations.h"
#include "program/messages/rules.h"

namespace gabarito::java {
namespace {

constexpr std::string_view kUnknownNames =
    "symbol:   variable {}\nsymbol:   class {}\nsymbol:   method {}(";

std::optional<Cause> without_class(const Message& error) {
  const Node* main = outermost_main(error.syntax);
  if (main == nullptr || mentions(error.text, {"method, or field"}) || unmatched_bracket(error))
    return std::nullopt;
  return rule::kMainWithoutClass().at(main->line);
}

std::optional<Cause> library_name(const Message& error) {
  constexpr std::string_view kClasses =
      "Scanner Arrays ArrayList List Map HashMap Set HashSet Collections StringTokenizer "
      "BufferedReader InputStreamReader IOException PrintWriter StreamTokenizer";
  const std::string name = error.blank(0);
  if (is_one_of(name, kClasses)) return rule::kNeedsImport(name).at(error.line);
  if (name != "IO" && !fit(error.text, "symbol:   class var")) return std::nullopt;
  return rule::kNeedsNewerJava(name, name == "IO" ? 25 : 10).at(error.line);
}

Meanings errors() {
  return {
      {"class, interface, {}expected\nclasses are a preview feature", without_class},
      {"unclosed string", rule::kOpenString},
      {"expected\nend of file while parsing\nillegal start of", unmatched_bracket},
      {"", foreign_keyword},
      {"", commas_in_for},
      {kUnknownNames, no_such_member},
      {"symbol:   variable {}", out_of_scope},
      {kUnknownNames, library_name},
      {"symbol:   variable {}", like_another},
      {kUnknownNames, rule::kUnknownName},
      {"';' expected", missing_semicolon},
      {"unclosed comment", rule::kOpenComment},
      {"illegal character", rule::kStrayCharacter},
      {"'else' without", rule::kLoneElse},
      {"'(' expected", rule::kNeedsParentheses},
      {"cannot be converted to boolean", rule::kNeedsComparison},
      {"outside switch or loop\noutside of loop", rule::kJumpOutsideLoop},
      {"illegal start of expression", rule::kExpectedValue},
      {"'{}' expected", rule::kExpectedMark},
      {"package {} does not exist", rule::kNoSuchLibrary},
      {"variable {} is already defined", rule::kDeclaredTwice},
      {"non-static {} cannot be referenced", rule::kNeedsStatic},
      {"argument lists differ\ncannot be applied to given types\nno suitable method",
       rule::kWrongArguments},
      {"unreported exception {};", rule::kUnreportedException},
      {"missing return statement", rule::kMustReturn},
      {"missing return value", rule::kReturnsNothing},
      {"unexpected return value", rule::kReturnsFromVoid},
      {"void cannot be converted", rule::kVoidValue},
      {"array required", rule::kNotAnArray},
      {"value to final variable", rule::kReadOnly},
      {"variable {} might not have been initialized", rule::kMayLackValue},
      {"lossy conversion from {} to {}", rule::kLossy},
      {"integer number too large", rule::kNeedsLongSuffix},
      {"bad operand type", rule::kWrongOperands},
      {"incompatible type", rule::kWrongType},
      {"expected\nillegal start of\nnot a statement", rule::kBadSyntax},
  };
}

// The JDK's own frames have a module, "at java.base/java.util.Scanner.next(Scanner.java:1)", or in
// Java 8 only their package.
std::optional<Crash> read_crash(const Outcome& outcome) {
  using Kind = Crash::Kind;
  const std::vector<std::string_view> lines = split(outcome.err, "\n");
  Lines report = from_last(lines, "Exception in thread \"");
  const bool is_uncaught =
      !report.empty() && !(outcome.succeeded() && mentions(report[0], {"\"main\""}));
  if (!is_uncaught) report = last_trace(lines, "\tat ");
  if (const Lines cause = from_last(report, "Caused by: "); !cause.empty()) report = cause;
  if (report.empty()) return std::nullopt;

  const auto heading = fit(report[0], "Exception in thread \"{}\" {}\nCaused by{}: {}");
  auto crash =
      Crash::of_exception(heading ? (*heading)[1] : report[0],
                          {{"java.lang.OutOfMemoryError", Kind::kMemory},
                           {"java.lang.StackOverflowError", Kind::kStack},
                           {"java.io.FileNotFoundException", Kind::kMissingFile},
                           {"java.nio.file.NoSuchFileException", Kind::kMissingFile},
                           {"java.nio.file.AccessDeniedException", Kind::kMissingFile},
                           {"java.nio.file.FileSystemException", Kind::kMissingFile},
                           {"java.util.NoSuchElementException: No line found", Kind::kEndOfInput}});
  for (const std::string_view line : crash&& is_uncaught ? report : Lines()) {
    const bool is_own =
        line.starts_with("\tat ") && !mentions(line, {"/", "\tat java.", "\tat sun."});
    if (is_own && place_in(line).line > 0) crash->lines.push_back(place_in(line).line);
  }
  return crash;
}

}  // namespace

Messages messages() {
  return {
      .telltales = "static void main",
      .errors = errors(),
      .unplaced_error = misnamed_main,
      .read_crash = read_crash,
      .crashes = {{"Index {} out of bounds for length {}\nIndexOutOfBoundsException", bad_index},
                  {"/ by zero\nDivision by zero", rule::kDividesByZero},
                  {"EmptyStackException", rule::kEmptyContainer},
                  {"NegativeArraySizeException", rule::kBadLength},
                  {"AssertionError", rule::kAssertionFails},
                  {"For input string: \"\"", rule::kEmptyNumber},
                  {"For input string: \"{}\"", rule::kNotOneNumber},
                  {"No line found\nCannot parse null string", rule::kInputEnded},
                  {"InputMismatchException", rule::kInputMismatch},
                  {"java.util.NoSuchElementException", rule::kNothingLeft},
                  {"NullPointerException", rule::kIsNull},
                  {"ConcurrentModification", rule::kChangedInLoop}}};
}

}  // namespace gabarito::java
