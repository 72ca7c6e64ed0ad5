#include "program/messages/crash.h"

#include <algorithm>

#include "program/messages/message.h"

namespace gabarito {

std::optional<Crash> Crash::of_exception(std::string_view what, const Kinds& kinds) {
  std::string_view name = what.substr(0, what.find(": "));
  if (name.ends_with(':')) name.remove_suffix(1);
  if (name.empty() || name.find_first_of(" \t") != std::string_view::npos) return std::nullopt;
  Crash crash{std::string(what), std::string(name)};
  for (const auto& [start, kind] : kinds) {
    if (what.starts_with(start) && name.size() <= start.size()) crash.kind = kind;
  }
  return crash;
}

Lines from_last(Lines lines, std::string_view forms) {
  for (std::size_t i = lines.size(); i-- > 0;) {
    if (fit(lines[i], forms)) return lines.subspan(i);
  }
  return {};
}

Lines last_trace(Lines lines, std::string_view frame) {
  const auto is_frame = [&](std::string_view line) { return line.starts_with(frame); };
  const auto last = std::find_if(lines.rbegin(), lines.rend(), is_frame);
  const auto heading = std::find_if_not(last, lines.rend(), is_frame);
  return heading == lines.rend() ? Lines() : Lines(heading.base() - 1, last.base());
}

}  // namespace gabarito
