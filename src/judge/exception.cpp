#include "judge/exception.h"

#include <array>
#include <utility>

#include "text/search.h"

namespace gabarito {
namespace {

using Kind = Exception::Kind;
using Lines = std::vector<std::string_view>;

// How a report starts, and what it means.
constexpr std::array<std::pair<std::string_view, Kind>, 21> kKnown{{
    {"std::bad_alloc", Kind::kMemory},
    {"MemoryError", Kind::kMemory},
    {"numpy._core._exceptions._ArrayMemoryError", Kind::kMemory},
    {"RecursionError", Kind::kRecursionLimit},
    {"FileNotFoundError", Kind::kMissingFile},
    {"PermissionError: [Errno 13]", Kind::kMissingFile},
    {"OSError: [Errno 30]", Kind::kMissingFile},
    {"EOFError", Kind::kEndOfInput},
    {"java.lang.OutOfMemoryError", Kind::kMemory},
    {"java.lang.StackOverflowError", Kind::kStack},
    {"java.io.FileNotFoundException", Kind::kMissingFile},
    {"java.nio.file.NoSuchFileException", Kind::kMissingFile},
    {"java.nio.file.AccessDeniedException", Kind::kMissingFile},
    {"java.nio.file.FileSystemException", Kind::kMissingFile},
    {"java.util.NoSuchElementException: No line found", Kind::kEndOfInput},
    {"RangeError: Array buffer allocation failed", Kind::kMemory},
    {"RangeError: Maximum call stack size exceeded", Kind::kStack},
    {"InternalError: too much recursion", Kind::kStack},
    {"Error: ENOENT", Kind::kMissingFile},
    {"Error: EACCES", Kind::kMissingFile},
    {"Error: EROFS", Kind::kMissingFile},
}};

// From "Name" or "Name: message".
std::optional<Exception> named_by(std::string_view line) {
  const std::string_view name = line.substr(0, line.find(':', line.starts_with("std::") ? 5 : 0));
  if (name.empty() || name.find_first_of(" \t") != std::string_view::npos) return std::nullopt;
  for (const auto& [start, kind] : kKnown) {
    if (line.starts_with(start) && name.size() <= start.size())
      return {{std::string(name), kind, std::string(line.substr(name.size()))}};
  }
  return {{std::string(name)}};
}

std::string_view after(std::string_view line, std::string_view mark) {
  const std::size_t at = line.find(mark);
  return at == std::string_view::npos ? line : line.substr(at + mark.size());
}

// The line above the last stack trace, whose frames start as given.
std::string_view trace_heading(const Lines& lines, std::string_view frame) {
  for (std::size_t i = lines.size(); i-- > 1;) {
    if (lines[i].starts_with(frame) && !lines[i - 1].starts_with(frame)) return lines[i - 1];
  }
  return "";
}

}  // namespace

std::optional<Exception> native_exception(const Outcome& outcome) {
  constexpr std::string_view kTerminate = "terminate called after throwing an instance of '";
  if (outcome.ending != Ending::kSignal) return std::nullopt;
  for (const std::string_view line : split(outcome.err, "\n")) {
    if (line.starts_with("memory allocation of ")) return {{"", Kind::kMemory}};  // Rust
    if (!mentions(line, {kTerminate})) continue;
    const std::string_view type = after(line, kTerminate);
    return named_by(type.substr(0, type.find('\'')));
  }
  return std::nullopt;
}

std::optional<Exception> python_exception(const Outcome& outcome) {
  const std::size_t start = outcome.err.rfind("Traceback (most recent call last):\n  File \"");
  if (start == std::string::npos) return std::nullopt;
  const Lines lines = split(std::string_view(outcome.err).substr(start), "\n");
  const auto unindented = [](std::string_view line) { return !line.starts_with(' '); };
  const auto last = std::find_if(lines.begin() + 1, lines.end(), unindented);
  return last == lines.end() ? std::nullopt : named_by(*last);
}

std::optional<Exception> java_exception(const Outcome& outcome) {
  std::string_view heading = trace_heading(split(outcome.err, "\n"), "\tat ");
  if (heading.starts_with("Caused by: ")) heading = after(heading, ": ");
  if (mentions(heading, {"Exception in thread \""})) heading = after(heading, "\" ");
  return named_by(heading);
}

std::optional<Exception> javascript_exception(const Outcome& outcome) {
  const Lines lines = split(outcome.err, "\n");
  for (const std::string_view line : lines) {
    if (line.starts_with("[Error: E")) return named_by(line.substr(1));  // it has no trace
    if (outcome.ending == Ending::kSignal && line.starts_with("FATAL ERROR: ") &&
        line.ends_with("out of memory")) {
      return {{"", Kind::kMemory}};
    }
  }
  return named_by(trace_heading(lines, "    at "));
}

std::optional<Exception> any_exception(const Outcome& outcome) {
  for (const auto read :
       {native_exception, python_exception, java_exception, javascript_exception}) {
    if (auto exception = read(outcome)) return exception;
  }
  return std::nullopt;
}

}  // namespace gabarito
