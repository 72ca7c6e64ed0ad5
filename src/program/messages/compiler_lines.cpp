#include "program/messages/compiler_lines.h"

#include <algorithm>
#include <optional>

#include "library/text/format.h"
#include "library/text/search.h"
#include "program/messages/message.h"

namespace gabarito {
namespace {

std::string with_plain_quotes(std::string_view words) {
  return replaced(replaced(replaced(words, "‘", "'"), "’", "'"), "`", "'");
}

// A header has a folder and a tool's own input a bracket, and the student's file has neither.
Place own_place(std::string_view text) {
  const Place place = place_in(text.substr(0, text.find(": ")));
  return mentions(place.file, {"/", "<", "{"}) ? Place{} : place;
}

// An error in a header is traced back to the program in the lines above it.
int origin(std::string_view line) {
  if (mentions(line, {":   required from "})) return own_place(line).line;
  if (!line.starts_with("    inlined from ") || !mentions(line, {" at "})) return 0;
  const std::string_view place = line.substr(line.rfind(" at ") + 4);
  return own_place(place.substr(0, place.find_last_of("0123456789") + 1)).line;
}

// Quoted source is indented.
std::optional<CompilerLine> heading(std::string_view line) {
  if (line.starts_with(' ') || line.starts_with("collect2:")) return std::nullopt;
  const std::size_t error =
      std::min({line.find(": error: "), line.find(": fatal error: "), line.find(": Error: ")});
  if (const std::size_t at = std::min(error, line.find(": warning: ")); at != std::string::npos) {
    const Place place = own_place(line.substr(0, at));
    return CompilerLine{
        at == error,       place.line,
        place.column,      with_plain_quotes(line.substr(line.find(": ", at + 1) + 2)),
        std::string(line), line.substr(0, at),
        {place.line}};
  }
  for (const std::string_view start : {"undefined reference to ", "relocation truncated"}) {
    if (!mentions(line, {start})) continue;
    const std::string_view words = line.substr(line.find(start));
    return CompilerLine{.text = with_plain_quotes(words), .words = std::string(words)};
  }
  return std::nullopt;
}

void add_note(CompilerLine& error, std::string_view line) {
  // "expected 'int *' but argument is of type" would pass for a slip of syntax.
  if (mentions(line, {": note: expected "})) return;
  const bool is_note = !line.starts_with(' ') && mentions(line, {": note: "});
  if (!is_note && !line.starts_with("  symbol: ")) return;
  error.text += "\n" + with_plain_quotes(line);
  if (!is_note) error.words += formatted("\n{}", line);
  if (mentions(line, {"requested here", "expansion of"}))
    error.blamed.push_back(own_place(line).line);
  if (error.line == 0 && mentions(line, {"requested here"})) error.line = own_place(line).line;
}

}  // namespace

std::vector<CompilerLine> read_compiler_lines(std::string_view words) {
  std::vector<CompilerLine> all;
  std::vector<int> origins;
  for (const std::string_view line : split(words, "\n")) {
    if (auto found = heading(line)) {
      if (found->line == 0 && !origins.empty()) found->line = origins.front();
      found->blamed.insert(found->blamed.end(), origins.begin(), origins.end());
      all.push_back(*found);
      origins.clear();
    } else if (origin(line) > 0) {
      origins.push_back(origin(line));
    } else if (!all.empty()) {
      add_note(all.back(), line);
    }
  }
  return all;
}

std::vector<CompilerLine> read_only_error(std::string_view words, int line) {
  std::vector<CompilerLine> last;
  for (const std::string_view text : split(words, "\n")) {
    if (text.substr(0, text.find(':')).ends_with("Error"))
      last = {{.line = line, .text = std::string(text), .words = std::string(text)}};
  }
  return last;
}

}  // namespace gabarito
