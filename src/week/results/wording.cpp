#include "week/results/wording.h"

#include <algorithm>

#include "causes/report/phrases.h"
#include "causes/report/summary.h"
#include "program/excerpt.h"
#include "week/results/phrases.h"

namespace gabarito {
namespace {

using Table = std::vector<std::vector<TableCell>>;

// Each once, with the problems that it is about.
using Notes = std::vector<std::pair<Text, Words>>;

void add_note(Notes& notes, const Text& note, const Listed& problem) {
  auto known = std::ranges::find(notes, note.en, [](const auto& one) { return one.first.en; });
  if (known == notes.end()) known = notes.insert(known, {note, {}});
  if (std::ranges::count(known->second, problem.name) == 0) known->second.push_back(problem.name);
}

Table programs_table(const Gradebook& book, Language language) {
  Table table(1);
  for (const Phrase& title : {say::kStudentColumn, say::kFileColumn, say::kVerdictColumn,
                              say::kPointsColumn, say::kLineColumn, say::kCauseColumn})
    table[0].push_back({title().in(language), table[0].size() == 3 || table[0].size() == 4});
  for (std::size_t i = 0; i < book.marks.size(); ++i) {
    const Handin& handin = book.roster.handins[i];
    const Mark& mark = book.marks[i];
    table.push_back({{.text = student_of(book, handin).label, .report = i},
                     {one_line(file_name_of(handin.file))},
                     {.text = verdict_of(mark), .is_good = mark.verdict == Verdict::kAC},
                     {points_of(mark).in(language), true},
                     {mark.line ? std::to_string(*mark.line) : "", true},
                     {.text = mark.cause.in(language), .is_prose = true}});
  }
  return table;
}

Table students_table(const Gradebook& book, Language language) {
  Table table{{{say::kStudentColumn().in(language)}}};
  for (const Listed& problem : book.list.problems)
    table[0].push_back({one_line(problem.name), true});
  table[0].push_back({say::kTotalColumn().in(language), true});
  for (std::size_t i = 0; i < book.rows.size(); ++i) {
    std::vector<TableCell>& cells = table.emplace_back(1, TableCell{book.roster.students[i].label});
    for (const Gradebook::Standing& standing : book.rows[i].problems) {
      TableCell& cell = cells.emplace_back(
          TableCell{points_of(book, standing).in(language), true, {}, standing.counted});
      if (!standing.counted || standing.review) continue;
      const Mark& mark = book.marks[*standing.counted];
      cell.is_good = mark.verdict == Verdict::kAC;
      if (mark.verdict != Verdict::kAC) cell.text = verdict_of(mark) + " " + cell.text;
    }
    cells.push_back({total_of(book.rows[i]).in(language), true});
  }
  return table;
}

}  // namespace

std::string verdict_of(const Mark& mark) {
  return std::string(mark.verdict ? to_string(*mark.verdict) : "—");
}

Text points_of(const Mark& mark) {
  if (mark.review) return say::kReview();
  if (mark.score.points) return points_text(*mark.score.points);
  Words passed;
  for (const Score::Part& part : mark.score.subtasks) {
    if (part.passed) passed.push_back(part.name);
  }
  return say::kOnlyPassed(joined(passed, ", "));
}

Text points_of(const Gradebook& book, const Gradebook::Standing& standing) {
  if (standing.review) return say::kReview();
  return standing.counted ? points_of(book.marks[*standing.counted]) : verbatim("—");
}

Text total_of(const Gradebook::Row& row) {
  if (row.review) return say::kReview();
  return row.total ? points_text(*row.total) : verbatim("?");
}

Text out_of(std::optional<double> points, double most, bool review) {
  if (points) return say::kPointsOutOf(points_text(*points), points_text(most));
  return review ? say::kAwaitsReview() : say::kPointsNotSet();
}

Text cause_with_line(const Mark& mark) {
  return mark.line ? say::kOnLine(*mark.line, mark.cause) : mark.cause;
}

Text remark_on(const Gradebook& book, const Gradebook::Standing& standing) {
  const Mark* mark = standing.counted ? &book.marks[*standing.counted] : nullptr;
  if (standing.review && (mark == nullptr || !mark->review)) return say::kMayBeSkipped();
  if (mark == nullptr) return say::kNotHandedIn();
  if (mark->verdict == Verdict::kAC && !mark->review) return {};
  const Text cause = cause_with_line(*mark);
  return {one_line(cause.en), one_line(cause.pt)};
}

std::vector<Text> reviews_of(const Gradebook& book) {
  std::vector<Text> reviews;
  for (std::size_t i = 0; i < book.rows.size(); ++i) {
    Notes notes;
    for (std::size_t j = 0; j < book.list.problems.size(); ++j) {
      const Gradebook::Standing& standing = book.rows[i].problems[j];
      if (standing.review) add_note(notes, remark_on(book, standing), book.list.problems[j]);
    }
    for (const auto& [note, problems] : notes) {
      const std::string place = book.roster.students[i].label + " — " + joined(problems, ", ");
      reviews.push_back(say::kAboutProblem(one_line(place), note));
    }
  }
  return reviews;
}

Text counts_of(const Gradebook& book) {
  const auto accepted = std::ranges::count(book.marks, std::optional(Verdict::kAC), &Mark::verdict);
  const Text counts = say::kClassTotals(book.marks.size(), accepted, book.roster.skipped.size());
  return book.list.is_lone ? counts : say::kListTotals(book.rows.size(), counts);
}

std::vector<Text> notes_on(const Gradebook& book) {
  Notes notes;
  for (const Listed& problem : book.list.problems) {
    if (const auto assumed = problem.key ? assumed_limits(*problem.key) : std::nullopt)
      add_note(notes, *assumed, problem);
  }
  for (std::size_t i = 0; i < book.marks.size(); ++i) {
    if (lacks_points(book.marks[i].score))
      add_note(notes, say::kHowToGivePoints(), book.list.problems[*book.roster.handins[i].problem]);
  }
  std::vector<Text> told;
  if (book.list.keeps_tests_back) told.push_back(say::kMarkedOnHandOut());
  for (const auto& [note, problems] : notes)
    told.push_back(book.list.is_lone ? note
                                     : say::kAboutProblem(one_line(joined(problems, ", ")), note));
  return told;
}

Table table_of(const Gradebook& book, Language language) {
  return book.list.is_lone ? programs_table(book, language) : students_table(book, language);
}

const Student& student_of(const Gradebook& book, const Handin& handin) {
  return *std::ranges::find(book.roster.students, handin.student, &Student::id);
}

}  // namespace gabarito
