#include "report/page.h"
#include "report/wording.h"
#include "text/markup.h"

namespace gabarito {
namespace {

void write_table(const Listing& listing, const Style& style, const Write& write) {
  const auto write_row = [&](std::string_view tag, const Cells& cells) {
    write("<tr>");
    for (const std::string& cell : cells) write(element(tag, cell));
    write("</tr>\n");
  };
  write(element("h2", listing.label.name.in(style.language)));
  write("<div class=\"scroll\"><table>\n");
  write_row("th", headings(listing, style));
  for_each_shown_row(
      listing, style, [&](const Cells& cells) { write_row("td", cells); },
      [&](const std::string& gap) {
        write(formatted("<tr><td colspan=\"{}\">{}</td></tr>\n", listing.columns.size(),
                        escape_html(gap)));
      });
  write("</table></div>\n");
}

}  // namespace

void write_html(const Report& report, const Style& style, const Write& write) {
  const std::string_view title = report.problem.title.in(style.language);
  write(page_start(title, style.language));
  write("<header>\n" + element("h1", title) + element("p", report.input_name));
  write("<p>" + element("strong", conclusion(report, style)) + "</p>\n");
  write("<p>" + escape_html(plan_heading(report, style)) + " <code>");
  write_plan(report, style, write);
  write("</code></p>\n</header>\n");

  write("<div class=\"parts\">\n");
  write(report.explanation.draw(style.language).to_html(style.language));
  write("<section>\n");
  for (const Listing& listing : report.explanation.listings) {
    if (listing.rows > 0) write_table(listing, style, write);
  }
  write("</section>\n</div>\n");
  write(kPageEnd);
}

}  // namespace gabarito
