#include "diagnosis/remarks.h"

#include <algorithm>
#include <optional>

#include "diagnosis/forms.h"
#include "judge/excerpt.h"
#include "text/search.h"

namespace gabarito {
namespace {

std::string with_plain_quotes(std::string_view words) {
  return replaced(replaced(replaced(words, "‘", "'"), "’", "'"), "`", "'");
}

struct Position {
  int line = 0;
  int column = 0;
};

// From "FILE:LINE:COLUMN". A header has a folder, and the student's file has none.
Position own_place(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ":");
  if (parts.size() < 2 || mentions(parts[0], {"/", "<"})) return {};
  return {leading_number(parts[1]), parts.size() > 2 ? leading_number(parts[2]) : 0};
}

// A remark about a header is traced back to the program in the lines above it.
Position origin(std::string_view line) {
  if (mentions(line, {":   required from "})) return own_place(line);
  if (!line.starts_with("    inlined from ") || !mentions(line, {" at "})) return {};
  return own_place(line.substr(line.rfind(" at ") + 4));
}

// "FILE:LINE:COLUMN: error: text", and the linkers' complaints. Quoted source is indented.
std::optional<Remark> heading(std::string_view line) {
  if (line.starts_with(' ') || line.starts_with("collect2:")) return std::nullopt;
  const std::size_t error = std::min(line.find(": error: "), line.find(": fatal error: "));
  const std::size_t at = std::min(error, line.find(": warning: "));
  if (at != std::string_view::npos) {
    const Position place = own_place(line.substr(0, at));
    return Remark{at == error, place.line, place.column,
                  with_plain_quotes(line.substr(line.find(": ", at + 1) + 2)), std::string(line)};
  }
  for (const std::string_view start : {"undefined reference to ", "relocation truncated"}) {
    if (!mentions(line, {start})) continue;
    const std::string_view words = line.substr(line.find(start));
    return Remark{.text = with_plain_quotes(words), .words = std::string(words)};
  }
  return std::nullopt;
}

void add_note(Remark& remark, std::string_view line) {
  // "expected 'int *' but argument is of type" would pass for a slip of syntax.
  if (mentions(line, {": note: expected "})) return;
  const bool is_note = !line.starts_with(' ') && mentions(line, {": note: "});
  if (!is_note && !line.starts_with("  symbol: ")) return;
  remark.text += "\n" + with_plain_quotes(line);
  if (!is_note) remark.words += formatted("\n{}", line);
  if (remark.line == 0 && mentions(line, {"requested here"})) remark.line = own_place(line).line;
}

std::vector<Remark> read_list(const std::vector<std::string_view>& lines) {
  std::vector<Remark> remarks;
  int origin_line = 0;
  for (const std::string_view line : lines) {
    if (auto remark = heading(line)) {
      if (remark->line == 0) remark->line = origin_line;
      remarks.push_back(*remark);
      origin_line = 0;
    } else if (origin(line).line > 0) {
      if (origin_line == 0) origin_line = origin(line).line;
    } else if (!remarks.empty()) {
      add_note(remarks.back(), line);
    }
  }
  return remarks;
}

// An interpreter gives one error: its place first, and its name last.
std::vector<Remark> read_one(const std::vector<std::string_view>& lines, Dialect dialect) {
  const auto last = std::find_if(lines.rbegin(), lines.rend(), [](std::string_view line) {
    return line.substr(0, line.find(':')).ends_with("Error");
  });
  if (last == lines.rend()) return {};
  Remark remark{.text = std::string(*last), .words = std::string(*last)};
  for (const std::string_view line : lines) {
    if (line.starts_with("  File \"")) remark.line = leading_number(split(line, " ").back());
  }
  if (dialect == Dialect::kJavaScript) remark.line = leading_number(split(lines[0], ":").back());
  return {remark};
}

}  // namespace

std::vector<Remark> read_remarks(std::string_view words, Dialect dialect) {
  const std::vector<std::string_view> lines = split(words, "\n");
  const bool interpreted = dialect == Dialect::kPython || dialect == Dialect::kJavaScript;
  std::vector<Remark> remarks = interpreted ? read_one(lines, dialect) : read_list(lines);
  for (Remark& remark : remarks) remark.words = excerpt(remark.words, 2);
  return remarks;
}

}  // namespace gabarito
