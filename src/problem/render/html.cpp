#include <algorithm>

#include "library/text/markup.h"
#include "problem/render/page.h"
#include "problem/render/phrases.h"
#include "problem/render/wording.h"

namespace gabarito {
namespace {

void write_html_table(const Listing& listing, const Style& style, const Write& write) {
  const auto write_row = [&](std::string_view tag, const Cells& cells) {
    write("<tr>");
    for (const std::string& cell : cells) write(element(tag, cell));
    write("</tr>\n");
  };
  write("<section>" + element("h2", listing.label.name.in(style.language)));
  write("<table>\n");
  write_row("th", headings(listing, style));
  for_each_shown_row(
      listing, style, [&](const Cells& cells) { write_row("td", cells); },
      [&](const std::string& gap) {
        write(formatted("<tr><td colspan=\"{}\">{}</td></tr>\n", listing.columns.size(),
                        escape_html(gap)));
      });
  write("</table></section>\n");
}

// A run of equal entries is one item, and only the first few are shown.
void write_runs(const Plan& plan, const Style& style, const Write& write) {
  constexpr int kMostRuns = 20;
  write("<ol class=\"plan\">");
  auto run = plan.begin();
  for (int shown = 0; run != plan.end() && (shown < kMostRuns || style.complete); ++shown) {
    const auto end = std::find_if(run, plan.end(), [&](int entry) { return entry != *run; });
    // Two alike may be chance, as when a tower with 1 on the table starts with die 1.
    const auto length = end - run > 2 ? end - run : 1;
    write(formatted("<li>{}{}</li>", *run,
                    length > 1 ? formatted(" <small>×{}</small>", length) : ""));
    run += length;
  }
  if (run != plan.end())
    write(element("li", say::kMoreNumbers(plan.end() - run).in(style.language)));
  write("</ol>\n");
}

}  // namespace

void write_html(const Report& report, const Style& style, const Write& write) {
  const std::string_view title = report.problem.title.in(style.language);
  write(page_start(title, style.language));
  write("<header>\n" + element("h1", title) + element("p", report.input_name));
  write("<p>" + element("strong", conclusion(report, style)) + "</p>\n");
  write(element("p", plan_heading(report, style)));
  write_runs(report.plan, style, write);
  write("</header>\n");

  write(pictures_html(report.explanation.draw({style.language})));
  write("<div class=\"tables\">\n");
  for (const Listing& listing : report.explanation.listings) {
    if (listing.rows > 0) write_html_table(listing, style, write);
  }
  write("</div>\n");
  write(kPageEnd);
}

}  // namespace gabarito
