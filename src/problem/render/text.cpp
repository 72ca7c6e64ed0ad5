#include <algorithm>

#include "library/text/unicode.h"
#include "problem/render/wording.h"

namespace gabarito {
namespace {

void write_table(const Listing& listing, const Style& style, const Write& write) {
  std::vector<std::size_t> widths(listing.columns.size());
  std::vector<bool> numeric(widths.size());
  const auto measure = [&](const Cells& cells) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      widths[i] = std::max(widths[i], display_width(cells[i]));
      numeric[i] = cells[i].front() <= '9';
    }
  };
  const auto line = [&](const Cells& cells) {
    std::string text;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::string padding(widths[i] - display_width(cells[i]), ' ');
      text += "  " + (numeric[i] ? padding + cells[i] : cells[i] + padding);
    }
    return text.substr(0, text.find_last_not_of(' ') + 1);
  };

  measure(headings(listing, style));
  for_each_shown_row(listing, style, measure, [](const std::string&) {});
  write(style.bold(listing.label.name.in(style.language)) + "\n");
  write(style.faint(line(headings(listing, style))) + "\n");
  for_each_shown_row(
      listing, style, [&](const Cells& cells) { write(line(cells) + "\n"); },
      [&](const std::string& gap) { write("  " + style.faint(gap) + "\n"); });
}

}  // namespace

void write_text(const Report& report, const Style& style, const Write& write) {
  write(style.bold(plan_heading(report, style)) + "\n");
  write_plan(report, style, write);
  write("\n\n");
  for (const Listing& listing : report.explanation.listings) {
    if (listing.rows == 0) continue;
    write_table(listing, style, write);
    write("\n");
  }
  const bool optimal = report.optimum.value_or(0) <= report.explanation.value;
  const std::string last_line = conclusion(report, style);
  write((optimal ? style.good(last_line) : style.bad(last_line)) + "\n");
}

}  // namespace gabarito
