// What the sanitizers and the C++ library say when they stop a program.
#include "languages/c/c.h"
#include "languages/c/rules.h"
#include "library/text/search.h"
#include "program/messages/explanations.h"
#include "program/messages/rules.h"
#include "program/syntax/places.h"

namespace gabarito::c {
namespace {

// Of the first stack in these lines. A checked build puts the student's file in "/program".
std::vector<int> sanitizer_stack(Lines lines) {
  const auto is_frame = [](std::string_view line) { return line.starts_with("    #"); };
  std::vector<int> own;
  for (auto frame = std::ranges::find_if(lines, is_frame); frame != lines.end() && is_frame(*frame);
       ++frame) {
    const int line = place_in(*frame).line;
    if (line > 0 && mentions(*frame, {" /program/"})) own.push_back(line);
  }
  return own;
}

// The C++ library and `assert` say their piece, and then abort.
std::string reason_for_abort(Lines above) {
  const Lines reason =
      from_last(above,
                "Error: attempt\nError: comparison\nError: function\nError: elements\n"
                "Assertion {} failed\nterminate called after throwing");
  if (reason.empty()) return "";
  const std::size_t assertion = reason[0].find("Assertion ");
  if (assertion != std::string_view::npos) return std::string(reason[0].substr(assertion));
  const bool goes_on = reason.size() > 1 &&
                       (!reason[0].ends_with('.') || reason[1].starts_with("  what()")) &&
                       !reason[1].starts_with("AddressSanitizer");
  return joined(split(formatted("{} {}", reason[0], goes_on ? reason[1] : ""), " "), " ");
}

Crash sanitizer_report(Lines lines) {
  const Lines report = from_last(lines, ": runtime error: \n==ERROR: AddressSanitizer: ");
  if (report.empty()) return {};
  Crash crash{.lines = sanitizer_stack(report)};
  if (const auto blanks = fit(report[0], "{}: runtime error: {}")) {
    crash.what = formatted("runtime error: {}", (*blanks)[1]);
    const Place place = place_in((*blanks)[0]);
    if (mentions(place.file, {"/"})) return crash;  // in a header
    crash.column = place.column;
    if (crash.lines.empty() && place.line > 0) crash.lines = {place.line};
    return crash;
  }

  const std::string_view heading = report[0].substr(report[0].find("AddressSanitizer"));
  crash.what = heading.substr(0, std::min(heading.find(" on "), heading.find(" 0x")));
  if (crash.what.ends_with("ABRT"))
    crash.what = reason_for_abort(lines.first(lines.size() - report.size()));
  for (const std::string_view line : report) {
    if (const auto name = fit(line, "of global variable '{}'\n) '{}'{}<== Memory access"))
      crash.overrun = (*name)[0];
  }
  const std::vector<int> allocation = sanitizer_stack(from_last(report, "allocated by thread"));
  if (!allocation.empty()) crash.allocated_on = allocation.front();
  return crash;
}

// An argument of scanf that is a plain number, where its address was needed.
std::optional<Cause> missing_ampersand(const Message& crash) {
  for (const Node* call : on_line(crash.syntax, crash.line, Role::kCall)) {
    if (callee(*call).text != "scanf") continue;
    for (const Node* argument : arguments(*call)) {
      int indices = 0;
      const Node* name = argument;
      for (; name->role == Role::kSubscript; name = &indexed(*name)) ++indices;
      const Variable* variable = crash.variables.of(*name);
      if (variable != nullptr && variable->rank == indices && variable->type != nullptr &&
          is_one_of(variable->type->type, "primitive_type sized_type_specifier"))
        return rule::kNoAmpersand(crash.line, snippet(argument->text)).at(crash.line);
    }
  }
  return std::nullopt;
}

// A sanitizer saw an address beside a variable or a block. An index need not be the cause: scanf
// and memset do that too.
Text where_outside(const Message& message) {
  const Crash& crash = *message.crash;
  for (const Node* name : on_line(message.syntax, crash.line(), Role::kName)) {
    const Variable* variable = message.variables.of(*name);
    if (variable == nullptr || name->text != crash.overrun) continue;

    const int room = variable->sizes.empty()
                         ? 0
                         : int(constant_value(*variable->sizes[0], message.variables).value_or(0));
    const Text outside = say::kGoesOutside(crash.line(), snippet(name->text), variable->name->line);
    return room > 0 ? say::kItHasRoom(outside, room, room - 1) : outside;
  }
  const Text outside = say::kGoesOutsideMemory(crash.line());
  if (crash.allocated_on > 0) return say::kAllocatedOn(outside, crash.allocated_on);
  return crash.overrun.empty() ? outside : say::kNearestVariable(outside, snippet(crash.overrun));
}

}  // namespace

std::optional<Crash> read_crash(const Outcome& outcome) {
  using Kind = Crash::Kind;
  if (outcome.succeeded()) return std::nullopt;
  Crash crash = sanitizer_report(split(outcome.err, "\n"));
  const bool aborted = outcome.ending == Ending::kSignal;
  const auto thrown = fit(outcome.err, "terminate called after throwing an instance of '{}'");
  if (thrown && (aborted || !crash.what.empty())) crash.name = (*thrown)[0];
  if (crash.name == "std::bad_alloc" ||
      (aborted && outcome.err.starts_with("memory allocation of ")) ||  // Rust's
      fit(crash.what, "requested allocation size\nRSS limit exceeded\nout of memory"))
    crash.kind = Kind::kMemory;
  if (crash.what == "AddressSanitizer: stack-overflow") crash.kind = Kind::kStack;
  if (crash.what.empty()) crash.lines.clear();
  if (crash.lines.empty() && crash.name.empty() && crash.kind == Kind::kOther) return std::nullopt;
  return crash;
}

Meanings crashes() {
  return {
      {"end of a value-returning function",
       [](const Message& crash) {
         return std::optional(rule::kHintMissingReturn(crash.line).at(crash.line));
       }},
      {"SEGV", missing_ampersand},
      {"buffer-overflow\nbuffer-underflow",
       [](const Message& crash) {
         return std::optional(rule::kOutsideMemory(where_outside(crash)).at(crash.line));
       }},
      {"index {} out of bounds for type '{}'\nout-of-bounds index {}, but container only holds {} "
       "\n"
       "__n (which is {}) >= {}(which is {})\nAssertion '__n < this->size()'\n"
       "Assertion '__pos <= size()'",
       bad_index},
      {"signed integer overflow: {} cannot be represented in type 'int'", rule::kOverflowsInt},
      {"signed integer overflow: {} cannot be represented in type '{}'\n"
       "runtime error: negation of {} cannot be represented in type '{}'",
       rule::kOverflows},
      {"shift exponent {} is", rule::kShiftsTooFar},
      {"division by zero", rule::kDividesByZero},
      {"null pointer", rule::kNullPointer},
      {"AddressSanitizer: SEGV\nAddressSanitizer: BUS", rule::kWildPointer},
      {"use-after-\ndouble-free\na singular iterator", rule::kNoLongerThere},
      {"past-the-end iterator\ndereferenceable (start-of-sequence)", rule::kPastTheEnd},
      {"empty container\nAssertion '!this->empty()'\nAssertion '!empty()'", rule::kEmptyContainer},
      {"irreflexive\nstrict weak", rule::kBadComparison},
      {"'std::length_error'\nbad_array_new_length", rule::kBadLength},
      {"map::at", rule::kNoSuchKey},
      {"'std::invalid_argument' what(): sto", rule::kNotANumber},
      {"Assertion {} failed", rule::kAssertionFails},
  };
}

}  // namespace gabarito::c
