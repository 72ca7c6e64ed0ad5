#include <algorithm>
#include <map>
#include <set>

#include "causes/report/summary.h"
#include "library/text/markup.h"
#include "problem/render/page.h"
#include "program/excerpt.h"
#include "week/results/pages.h"
#include "week/results/phrases.h"
#include "week/results/tables.h"
#include "week/results/wording.h"

namespace gabarito {
namespace {

std::string link_to(std::size_t attempt, std::string_view text, std::string_view style = "") {
  return formatted("<a href=\"#report-{}\"{}>{}</a>", attempt + 1,
                   style.empty() ? "" : formatted(" class=\"{}\"", style), escape_html(text));
}

std::string cell_html(const TableCell& cell, std::string_view tag) {
  if (cell.is_prose) return "<td class=\"prose\">" + prose_html(cell.text) + "</td>";
  std::string_view style;
  if (cell.is_good) style = *cell.is_good ? "good" : "bad";
  std::string html = escape_html(cell.text);
  if (cell.report) {
    html = link_to(*cell.report, cell.text, style);
  } else if (cell.is_good) {
    html = formatted("<span class=\"{}\">{}</span>", style, html);
  }
  return formatted("<{0}{1}>{2}</{0}>", tag, cell.is_number ? " class=\"number\"" : "", html);
}

std::string table_html(const Gradebook& book, Language language) {
  std::string html = "<div class=\"marks\" tabindex=\"0\"><table>\n";
  for (std::string_view tag = "th"; const auto& row : table_of(book, language)) {
    html += "<tr>";
    for (const TableCell& cell : row) html += cell_html(cell, tag);
    html += "</tr>\n";
    tag = "td";
  }
  return html + "</table></div>\n";
}

// The failures that count and have one cause, on whichever problems.
struct CauseGroup {
  Text words;
  bool is_found;
  std::vector<std::size_t> attempts;
  std::set<std::string_view> students;

  bool is_shared() const { return is_found && students.size() > 1; }
};

// The commonest first. A verdict is no cause, so those who share no more than that come last.
std::vector<CauseGroup> groups_by_cause(const Gradebook& book) {
  std::vector<CauseGroup> groups;
  for (const Gradebook::Row& row : book.rows) {
    for (const Gradebook::Standing& standing : row.problems) {
      if (!standing.counted) continue;
      const Mark& mark = book.marks[*standing.counted];
      if (mark.review || mark.verdict == Verdict::kAC) continue;
      const bool is_found = !mark.kind.en.empty();
      const Phrase verdict =
          mark.verdict == Verdict::kCE ? say::kCompileErrorGroup : name_of(*mark.verdict);
      const Text words = is_found ? mark.kind : say::kCauseNotFound(verdict);
      auto group =
          std::ranges::find(groups, words.en, [](const CauseGroup& one) { return one.words.en; });
      if (group == groups.end()) group = groups.insert(group, {words, is_found});
      group->attempts.push_back(*standing.counted);
      group->students.insert(book.roster.handins[*standing.counted].student);
    }
  }
  std::ranges::stable_sort(groups, std::greater{}, [](const CauseGroup& group) {
    return std::pair(group.is_found, group.students.size());
  });
  return groups;
}

// Where the words have blanks, one student's own follow as an example.
std::string group_html(const Gradebook& book, const CauseGroup& group, Language language) {
  Words links;
  for (const std::size_t attempt : group.attempts) {
    const Handin& handin = book.roster.handins[attempt];
    const std::string problem = " (" + one_line(book.list.problems[*handin.problem].name) + ")";
    links.push_back(
        link_to(attempt, student_of(book, handin).label + (book.list.is_lone ? "" : problem)));
  }
  const Text example = cause_with_line(book.marks[group.attempts[0]]);
  std::string html = prose_html(group.words.in(language));
  if (group.is_found && group.words.en.find("…") != std::string::npos) {
    html = (group.attempts.size() == 1 ? "" : html) +
           prose_html(
               (group.attempts.size() == 1 ? example : say::kForInstance(example)).in(language));
  }
  return formatted("<li><strong>{}</strong><div>{}<p>{}</p></div></li>\n", group.students.size(),
                   html, joined(links, ", "));
}

std::string section_html(const Phrase& title, std::string_view style, const std::string& items,
                         Language language) {
  if (items.empty()) return "";
  return formatted("{}<ul class=\"{}\">\n{}</ul>\n", element("h2", title.in(language)), style,
                   items);
}

std::string causes_html(const Gradebook& book, Language language) {
  std::string shared;
  std::string others;
  for (const CauseGroup& group : groups_by_cause(book))
    (group.is_shared() ? shared : others) += group_html(book, group, language);
  return section_html(say::kSharedCauses, "causes", shared, language) +
         section_html(say::kOtherFailures, "causes", others, language);
}

std::string left_to_coach_html(const Gradebook& book, Language language) {
  std::string reviews;
  for (const Text& review : reviews_of(book))
    reviews += "<li>" + prose_html(review.in(language)) + "</li>\n";
  std::string skipped;
  for (const Skipped& file : book.roster.skipped)
    skipped += element("li", one_line(file.file) + ": " + file.reason.in(language));
  return section_html(say::kToReview, "", reviews, language) +
         section_html(say::kSkippedFiles, "", skipped, language);
}

}  // namespace

std::string gradebook_html(const Gradebook& book, Language language) {
  std::string html = results_page_start(say::kClassTitle(book.list.title).in(language),
                                        counts_of(book).in(language), language);
  html +=
      table_html(book, language) + causes_html(book, language) + left_to_coach_html(book, language);
  for (const Text& note : notes_on(book)) html += element("p", note.in(language));
  html += element("h2", say::kOwnReports.in(language));
  for (std::size_t i = 0; i < book.rows.size(); ++i)
    html += element("h3", book.roster.students[i].label) + reports_html(book, i, 4, language);
  return html.append(kPageEnd);
}

}  // namespace gabarito
