// The errors that C++ has beyond those of C.
#include "languages/c/c.h"
#include "languages/cpp/cpp.h"
#include "languages/cpp/rules.h"
#include "library/text/search.h"
#include "program/messages/explanations.h"
#include "program/messages/rules.h"

namespace gabarito::cpp {
namespace {

// With `int` redefined, GCC may name the macro's line or none.
std::optional<Cause> type_of_main(const Message& error) {
  const Node* main = outermost_main(error.syntax);
  if (main == nullptr) return std::nullopt;
  const std::string code = bare_code(error.syntax.source(), error.syntax.grammar());
  const bool is_redefined = mentions(code, {" # define int "});
  return (is_redefined ? rule::kSignedMain : rule::kMainReturnsInt)().at(main->line);
}

std::optional<Cause> outside_function(const Message& error) {
  if (unmatched_bracket(error) || !(out_of_scope(error) || is_one_of(error.blanks[0], "cin cout")))
    return std::nullopt;
  return rule::kOutsideFunction().at(error.line);
}

// Clang names the stream, and points at the arrows.
std::optional<Cause> reversed_arrows(const Message& error) {
  const std::string_view line = error.syntax.line(error.line);
  const std::string_view wrong = error.blanks[0].ends_with('i') ? "<<" : ">>";
  const std::size_t at = std::clamp<std::size_t>(error.column, 1, line.size() + 1) - 1;
  if (!line.substr(at).starts_with(wrong)) return std::nullopt;
  return rule::kReversedArrows().at(error.line);
}

std::optional<Cause> library_name(const Message& error) {
  constexpr std::string_view kStandardNames =
      "cin cout cerr endl string vector array pair map set queue stack deque priority_queue "
      "unordered_map max min swap sort reverse fill find next_permutation max_element accumulate "
      "setprecision setw format";
  const std::string name = error.blank(0);
  if (is_one_of(name, "print println") && mentions(error.syntax.source(), {"<print>"}))
    return rule::kNewerCpp().at(error.line);
  if (!is_one_of(name, kStandardNames) || unmatched_bracket(error)) return std::nullopt;
  const Explain more_exactly =
      mentions(error.text, {"'std'"}) ? c::missing_header : c::known_elsewhere;
  return more_exactly(error).value_or(rule::kNeedsStd(name).at(error.line));
}

}  // namespace

Messages messages() {
  constexpr std::string_view kNotInStd =
      "'{}' is not a member of 'std'\nno member named '{}' in namespace 'std'";
  Messages messages = c::messages();
  Meanings errors{
      {"main' must return 'int'", type_of_main},
      {"only available from C++2\nprint: No such file\ngenerator: No such file\n"
       "flat_map: No such file\nflat_set: No such file\nmdspan: No such file",
       rule::kNewerCpp},
      {"'{}' does not name a type", outside_function},
      {"'{}' was not declared\n'{}' has not been declared\n'{}' does not name a type\n"
       "undeclared identifier '{}'\nunknown type name '{}'\nno template named '{}'",
       library_name},
      {kNotInStd, library_name},
      {kNotInStd, c::missing_header},
      {kNotInStd, rule::kUnknownName},
      {"'operator<<' (operand types are 'std::istream\n'operator>>' (operand types are "
       "'std::ostream",
       rule::kReversedArrows},
      {"binary expression ('{}stream", reversed_arrows},
      {"'operator>>' (operand types are 'std::{}istream\nbinary expression ('{}istream",
       rule::kCinCannotRead},
      {"no matching function for call to '{}({}deduced conflicting types\n"
       "no matching function for call to '{}'{}deduced conflicting types",
       rule::kMixedTypes},
      {"'__comp' cannot be used as a function\ncalled object type{}'std::max<\n"
       "called object type{}'std::min<",
       rule::kThreeArguments},
      {"invalid use of non-static member function\ninvalid use of member\nmust be called\n"
       "::size' from type",
       rule::kMissingCall},
  };
  append(errors, messages.errors);
  messages.errors = errors;
  messages.refused_elsewhere = nullptr;
  return messages;
}

}  // namespace gabarito::cpp
