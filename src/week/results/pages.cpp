#include "week/results/pages.h"

#include <algorithm>

#include "library/text/markup.h"
#include "library/text/unicode.h"
#include "problem/render/page.h"
#include "program/excerpt.h"
#include "week/results/phrases.h"
#include "week/results/wording.h"

namespace gabarito {
namespace {

constexpr std::string_view kResultStyles = R"(
body { font-size: 16px; }
main { max-width: 72em; }
h2 { margin-top: 1.6em; font-size: 1.3em; }
h3 { margin: 1.6em 0 0; border-bottom: 2px solid var(--ink); font-size: 1.2em; }
h4 { margin: 1em 0 0; font-size: 1.05em; }
a { color: var(--accent); }
table { width: 100%; margin-top: 1em; font-size: inherit; }
th, td { text-align: left; vertical-align: baseline; }
tr:has(th:nth-child(7)) th { writing-mode: initial; }
.number { text-align: right; white-space: nowrap; }
td p, li p { margin: 0; }
.marks { overflow-x: auto; }
.prose { width: 55%; min-width: 20em; }
.good, .bad { padding: 0 0.4em; border-radius: 0.3em; font-weight: 700; color: #fff; }
.good { background: #1a7f37; }
.bad { background: #b3261e; }
.causes { padding: 0; list-style: none; }
.causes > li { display: grid; grid-template-columns: 2.5em 1fr; padding: 0.5em 0; border-top: 1px solid var(--rule); }
.causes strong { color: var(--accent); font-size: 1.3em; line-height: 1.1; }
article, article + article { margin: 0; padding: 0.3em 0; break-before: auto; }
article > p { margin: 0; color: var(--soft); }
pre { overflow-x: auto; font-size: 0.9em; tab-size: 4; }
pre i { display: inline-block; width: 3em; color: var(--soft); font-style: normal; user-select: none; }
@media print, (max-width: 46em) { pre { white-space: pre-wrap; } }
)";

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

// A file goes by its name alone, since the folders above it are the coach's.
std::string attempt_html(const Gradebook& book, const Gradebook::Standing& standing,
                         std::size_t attempt, Language language) {
  const Handin& handin = book.roster.handins[attempt];
  std::string about = element("p", one_line(file_name_of(handin.file)));
  if (handin.placed_by_examples) about += element("p", say::kPlacedByExamples.in(language));
  if (attempt != standing.counted) {
    about += element("p", say::kAttemptDoesNotCount.in(language));
  } else if (standing.attempts.size() > 1 && standing.points) {
    about += element("p", say::kAttemptCounts(standing.attempts.size()).in(language));
  }
  return formatted(
      "<article id=\"report-{}\">\n{}{}<details>{}<pre>{}</pre></details>\n</article>\n",
      attempt + 1, about, element("pre", book.marks[attempt].report.in(language)),
      element("summary", say::kTheProgram.in(language)), listing_of(handin.source));
}

}  // namespace

std::string results_page_start(const std::string& title, const std::string& subtitle,
                               Language language) {
  std::string html = page_start(title, language);
  html.insert(html.rfind("</style>"), kResultStyles);
  return html + "<header>" + element("h1", title) + element("p", subtitle) + "</header>\n";
}

std::string reports_html(const Gradebook& book, std::size_t student, int level, Language language) {
  const Gradebook::Row& row = book.rows[student];
  const auto heading = [&](const Text& text) {
    return element(formatted("h{}", level), one_line(text.in(language)));
  };
  std::string html;
  for (std::size_t i = 0; i < row.problems.size(); ++i) {
    const Gradebook::Standing& standing = row.problems[i];
    html += heading(say::kAboutProblem(book.list.problems[i].title(),
                                       out_of(standing.points, 100, standing.review)));
    if (!standing.counted || standing.review)
      html += prose_html(remark_on(book, standing).in(language));
    if (standing.counted) html += attempt_html(book, standing, *standing.counted, language);
    for (const std::size_t attempt : standing.attempts) {
      if (attempt != standing.counted) html += attempt_html(book, standing, attempt, language);
    }
  }
  if (!row.skipped.empty()) html += heading(say::kSkippedFiles());
  for (const std::size_t place : row.skipped) {
    const Skipped& skipped = book.roster.skipped[place];
    html += element("p", one_line(file_name_of(skipped.file)) + ": " + skipped.reason.in(language));
  }
  return html;
}

}  // namespace gabarito
