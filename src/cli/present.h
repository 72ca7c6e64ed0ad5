#pragma once

#include "cli/invocation.h"

namespace gabarito {

constexpr Flag kReportFormat{"--format", "text|json|html", say::kFormatFlag};
constexpr Flag kAll{"--all", "", say::kAllFlag};

// Writes the report as those two flags ask.
inline void present(Invocation& call, const Report& report) {
  Style style = call.console.style();
  style.complete = call.arguments.has(kAll);
  const std::string format = call.arguments.text(kReportFormat, "text");
  if (format == "json") return write_json(report, call.console.writer());
  if (format == "html") return write_html(report, style, call.console.writer());
  write_text(report, style, call.console.writer());
}

}  // namespace gabarito
