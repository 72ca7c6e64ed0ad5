#include <algorithm>
#include <map>

#include "class/grading/gradebook.h"
#include "class/grading/phrases.h"
#include "library/text/markup.h"
#include "library/text/unicode.h"
#include "problem/render/page.h"
#include "program/excerpt.h"

namespace gabarito {
namespace {

constexpr std::string_view kStyles = R"(
body { font-size: 16px; }
main { max-width: 72em; }
h2 { margin-top: 1.6em; font-size: 1.3em; }
h3 { margin: 0; font-size: 1.1em; }
a { color: var(--accent); }
table { width: 100%; margin-top: 1em; font-size: inherit; }
th, td { text-align: left; vertical-align: baseline; }
th:nth-child(4), td:nth-child(4), th:nth-child(5), td:nth-child(5) { text-align: right; }
td p, li p { margin: 0; }
.marks { overflow-x: auto; }
.marks td:last-child { width: 55%; min-width: 20em; }
.AC, .failed { padding: 0 0.4em; border-radius: 0.3em; font-weight: 700; color: #fff; }
.AC { background: #1a7f37; }
.failed { background: #b3261e; }
.mistakes { padding: 0; list-style: none; }
.mistakes li { display: grid; grid-template-columns: 2.5em 1fr; padding: 0.5em 0; border-top: 1px solid var(--rule); }
.mistakes strong { color: var(--accent); font-size: 1.3em; line-height: 1.1; }
article, article + article { margin: 0; padding: 1em 0; border-top: 1px solid var(--rule); }
article > p { margin: 0; color: var(--soft); }
pre { overflow-x: auto; font-size: 0.9em; tab-size: 4; }
pre i { display: inline-block; width: 3em; color: var(--soft); font-style: normal; user-select: none; }
@media print { pre { white-space: pre-wrap; } }
)";

std::string link_to(const Gradebook& book, std::size_t i) {
  return formatted("<a href=\"#report-{}\">{}</a>", i + 1,
                   escape_html(one_line(book.roster.handins[i].name)));
}

std::string table_of(const Gradebook& book, Language language) {
  std::string html = "<div class=\"marks\" tabindex=\"0\"><table>\n<tr>";
  for (const std::string& title : column_titles(language)) html += element("th", title);
  html += "</tr>\n";
  for (std::size_t i = 0; i < book.marks.size(); ++i) {
    const Mark& mark = book.marks[i];
    html += formatted(
        "<tr><td>{}</td>{}<td><span class=\"{}\">{}</span></td>"
        "<td>{}</td><td>{}</td><td>{}</td></tr>\n",
        link_to(book, i), element("td", one_line(file_name_of(book.roster.handins[i].file))),
        mark.verdict == Verdict::kAC ? "AC" : "failed", verdict_of(mark), points_of(mark, language),
        line_of(mark), prose_html(mark.cause));
  }
  return html + "</table></div>\n";
}

// The commonest first, and those who made none last.
std::string mistakes_of(const Gradebook& book, Language language) {
  std::map<std::string_view, std::vector<std::size_t>> by_id;
  for (std::size_t i = 0; i < book.marks.size(); ++i) by_id[book.marks[i].mistake_id].push_back(i);
  std::vector<std::vector<std::size_t>> groups;
  groups.reserve(by_id.size());
  for (auto& [id, group] : by_id) groups.push_back(std::move(group));
  std::ranges::stable_sort(groups, std::greater{}, [&](const auto& group) {
    return book.marks[group.front()].verdict == Verdict::kAC ? 0 : group.size();
  });

  std::string html = element("h2", say::kByMistake.in(language)) + "<ul class=\"mistakes\">\n";
  for (const auto& group : groups) {
    std::vector<std::string> links(group.size());
    std::ranges::transform(group, links.begin(), [&](std::size_t i) { return link_to(book, i); });
    html += formatted("<li><strong>{}</strong><div>{}<p>{}</p></div></li>\n", group.size(),
                      prose_html(book.marks[group.front()].mistake), joined(links, ", "));
  }
  return html + "</ul>\n";
}

std::string skipped_of(const Gradebook& book, Language language) {
  if (book.roster.skipped.empty()) return "";
  std::string html = element("h2", say::kSkippedFiles.in(language)) + "<ul>\n";
  for (const auto& [file, reason] : book.roster.skipped)
    html += element("li", one_line(file) + ": " + reason.in(language));
  return html + "</ul>\n";
}

// With the numbers that findings refer to.
std::string listing_of(std::string_view source) {
  constexpr int kMostLines = 1000;
  std::string html;
  for (int number = 1; !source.empty() && number <= kMostLines; ++number) {
    const std::string_view line = source.substr(0, source.find('\n'));
    source.remove_prefix(std::min(line.size() + 1, source.size()));
    const std::string shown = excerpt(as_typed(line), 1);
    html += formatted("<i>{}</i>{}", number, shown.empty() ? "\n" : escape_html(shown));
  }
  return source.empty() ? html : html + "…";
}

std::string report_of(const Gradebook& book, std::size_t i, Language language) {
  const Handin& handin = book.roster.handins[i];
  return formatted(
      "<article id=\"report-{}\">\n{}{}{}<details>{}<pre>{}</pre></details>\n</article>\n", i + 1,
      element("h3", one_line(handin.name)), element("p", one_line(handin.file)),
      element("pre", book.marks[i].report), element("summary", say::kTheProgram.in(language)),
      listing_of(handin.source));
}

}  // namespace

std::string gradebook_html(const Gradebook& book, Language language) {
  const std::string title = say::kClassTitle(book.key.title).in(language);
  std::string html = page_start(title, language);
  html.insert(html.rfind("</style>"), kStyles);
  html +=
      "<header>" + element("h1", title) + element("p", book.totals().in(language)) + "</header>\n";
  for (const Text& note : book.notes()) html += element("p", note.in(language));
  html += table_of(book, language) + mistakes_of(book, language) + skipped_of(book, language);
  html += element("h2", say::kOwnReports.in(language));
  for (std::size_t i = 0; i < book.marks.size(); ++i) html += report_of(book, i, language);
  return html.append(kPageEnd);
}

}  // namespace gabarito
