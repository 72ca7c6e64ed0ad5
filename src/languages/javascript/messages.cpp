// What Node and the browsers say of the commonest slips.
#include "languages/javascript/javascript.h"
#include "languages/javascript/rules.h"
#include "library/text/search.h"
#include "program/messages/explanations.h"
#include "program/messages/rules.h"

namespace gabarito::javascript {
namespace {

std::vector<CompilerLine> read_error(std::string_view words) {
  return read_only_error(words, place_in(words.substr(0, words.find('\n'))).line);
}

// Node signs the report of an exception that nobody caught. A page gives only the program's frames.
std::optional<Crash> read_crash(const Outcome& outcome) {
  using Kind = Crash::Kind;
  const Crash::Kinds kinds{{"RangeError: Array buffer allocation failed", Kind::kMemory},
                           {"RangeError: Maximum call stack size exceeded", Kind::kStack},
                           {"InternalError: too much recursion", Kind::kStack},
                           {"Error: ENOENT", Kind::kMissingFile},
                           {"Error: EACCES", Kind::kMissingFile},
                           {"Error: EROFS", Kind::kMissingFile}};
  const std::vector<std::string_view> lines = split(outcome.err, "\n");
  for (const std::string_view line : lines) {  // these have no trace
    if (line.starts_with("[Error: E")) return Crash::of_exception(line.substr(1), kinds);
    if (outcome.ending == Ending::kSignal && fit(line, "FATAL ERROR: {}out of memory"))
      return Crash{.kind = Kind::kMemory};
  }

  const Lines report = last_trace(lines, "    at ");
  auto crash = Crash::of_exception(report.empty() ? "" : report[0], kinds);
  if (!crash && !outcome.succeeded() && !lines.empty() && lines.back().starts_with("Node.js v"))
    return Crash{};  // what it threw is no Error
  if (!crash || outcome.succeeded()) return crash;
  const Lines frames = report.subspan(1);
  const bool from_node =
      std::ranges::any_of(frames, [](auto frame) { return mentions(frame, {"/"}); });
  if (from_node ? !lines.back().starts_with("Node.js v") : &frames.back() != &lines.back())
    return crash;
  for (const std::string_view frame : frames) {
    const Place place = place_in(frame);
    if (place.line == 0 || mentions(frame, {"node:", "eval at ", "preload.cjs"})) continue;
    if (crash->lines.empty()) crash->column = place.column;
    crash->lines.push_back(place.line);
  }
  return crash;
}

// An array that has grown as far as it can gets the same words as `new Array(-1)`.
std::optional<Cause> grows_without_end(const Message& crash) {
  const std::string_view line = crash.syntax.line(crash.line);
  if (!mentions(line, {".push(", ".unshift(", "] ="}) || fit(line, "Array(\nArray.from\nlength ="))
    return std::nullopt;
  return rule::kGrowsTooLong(crash.line).at(crash.line);
}

}  // namespace

Messages messages() {
  return {.telltales = "console.log(\nrequire(",
          .read_compiler = read_error,
          .errors = {{"Unterminated string", rule::kOpenString},
                     {"expected\nmissing ) after\nUnterminated", unmatched_bracket},
                     {"", foreign_keyword},
                     {"", commas_in_for},
                     {"Unexpected character", rule::kStrayCharacter},
                     {"Unexpected token 'else'", rule::kLoneElse},
                     {"Illegal break\nIllegal continue\nUnsyntactic", rule::kJumpOutsideLoop},
                     {"Identifier '{}' has already been declared", rule::kDeclaredTwice},
                     {"Invalid left-hand side\nAssigning to rvalue", rule::kNotAssignable},
                     {"SyntaxError", rule::kBadSyntax}},
          .read_crash = read_crash,
          .crashes = {
              {"Division by zero", rule::kDividesByZero},
              {"Invalid array length", grows_without_end},
              {"Invalid array length\nInvalid typed array length", rule::kBadLength},
              {"AssertionError", rule::kAssertionFails},
              {"ReferenceError: {} is not defined", rule::kNotDefined},
              {"Cannot access '{}' before initialization", rule::kUsedTooEarly},
              {"Assignment to constant\ninvalid assignment to const", rule::kAssignsConstant},
              {"Cannot find module '{}'", rule::kNoSuchModule},
              {"TypeError: {} is not a function", rule::kNoSuchFunction},
              {"Cannot mix BigInt", rule::kMixesBigInt},
              {"properties of undefined\nproperty {} of undefined\nundefined is not\n is undefined",
               rule::kIsUndefined},
              {"Reduce of empty array", rule::kNothingToChoose}}};
}

}  // namespace gabarito::javascript
