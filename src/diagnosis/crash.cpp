#include "diagnosis/crash.h"

#include <algorithm>
#include <span>

#include "diagnosis/forms.h"
#include "text/search.h"

namespace gabarito {
namespace {

using Lines = std::span<const std::string_view>;

// From the last line of one of these forms to the end.
Lines from_last(Lines lines, std::string_view forms) {
  for (std::size_t i = lines.size(); i-- > 0;) {
    if (fit(lines[i], forms)) return lines.subspan(i);
  }
  return {};
}

struct Place {
  std::string_view file;
  int line = 0;
  int column = 0;
};

// From text that ends in "FILE:LINE" or "FILE:LINE:COLUMN".
Place place_in(std::string_view text) {
  Place place{text};
  for (int round = 0; round < 2; ++round) {
    const std::size_t colon = place.file.rfind(':');
    const int number =
        colon == std::string_view::npos ? 0 : leading_number(place.file.substr(colon + 1));
    if (number > 0) place = {place.file.substr(0, colon), number, place.line};
  }
  return place;
}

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

Crash native_crash(Lines lines) {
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

// The student's file is the one with no folder. Since 3.11 a line of marks may follow the code.
Crash python_crash(Lines lines, bool failed) {
  const Lines report = from_last(lines, "Traceback (most recent call last):");
  const std::size_t above = lines.size() - report.size();
  const bool in_thread = above > 0 && lines[above - 1].starts_with("Exception in thread ");
  if (report.empty() || !(failed || in_thread)) return {};
  Crash crash{std::string(report.back())};
  bool is_own = false;
  for (const std::string_view line :
       report.subspan(1, std::max<std::size_t>(report.size(), 2) - 2)) {
    if (!line.starts_with("  ")) return {};  // the program went on after it
    if (const auto frame = fit(line, "  File \"{}\", line {}")) {
      is_own = !mentions((*frame)[0], {"/", "<"});
      if (!is_own) continue;
      crash.lines.insert(crash.lines.begin(), leading_number((*frame)[1]));
      crash.column = 0;
    } else if (is_own && line.find_first_not_of(" ~^") == std::string_view::npos) {
      crash.column = int(line.size()) - 4;  // the code is shown with that margin
    }
  }
  return crash;
}

// The JDK's own frames have a module, "at java.base/java.util.Scanner.next(Scanner.java:1)", or in
// Java 8 only their package.
Crash java_crash(Lines lines, bool failed) {
  Lines report = from_last(lines, "Exception in thread \"");
  if (report.empty() || (!failed && mentions(report[0], {"\"main\""}))) return {};
  Crash crash;
  if (const Lines cause = from_last(report, "Caused by: "); !cause.empty()) report = cause;
  if (const auto what = fit(report[0], "Caused by: {}\nthread \"{}\" {}"))
    crash.what = (*what)[1].empty() ? (*what)[0] : (*what)[1];
  for (const std::string_view line : report) {
    if (line.starts_with("\tat ") && !mentions(line, {"/", "\tat java.", "\tat sun."}) &&
        place_in(line).line > 0)
      crash.lines.push_back(place_in(line).line);
  }
  return crash;
}

// Node signs the report of an exception that nobody caught. A page gives only the program's frames.
Crash javascript_crash(Lines lines) {
  const auto is_frame = [](std::string_view line) { return line.starts_with("    at "); };
  const auto last = std::find_if(lines.rbegin(), lines.rend(), is_frame);
  const auto heading = std::find_if_not(last, lines.rend(), is_frame);
  if (heading == lines.rend()) return {};
  const Lines frames(heading.base(), last.base());
  const bool from_node =
      std::ranges::any_of(frames, [](auto frame) { return mentions(frame, {"/"}); });
  if (from_node ? !lines.back().starts_with("Node.js v") : last != lines.rbegin()) return {};

  Crash crash{std::string(*heading)};
  for (const std::string_view frame : frames) {
    const Place place = place_in(frame);
    if (place.line == 0 || mentions(frame, {"node:", "eval at ", "preload.cjs"})) continue;
    if (crash.lines.empty()) crash.column = place.column;
    crash.lines.push_back(place.line);
  }
  return crash;
}

}  // namespace

std::optional<Crash> read_crash(const Outcome& outcome, Dialect dialect) {
  const std::vector<std::string_view> lines = split(outcome.err, "\n");
  const bool failed = !outcome.succeeded();
  Crash crash;
  if (dialect == Dialect::kPython) crash = python_crash(lines, failed);
  if (dialect == Dialect::kJava) crash = java_crash(lines, failed);
  if (dialect == Dialect::kJavaScript && failed) crash = javascript_crash(lines);
  if ((dialect == Dialect::kC || dialect == Dialect::kCpp) && failed) crash = native_crash(lines);
  if (crash.what.empty() || crash.lines.empty() || outcome.doubt) return std::nullopt;
  return crash;
}

}  // namespace gabarito
