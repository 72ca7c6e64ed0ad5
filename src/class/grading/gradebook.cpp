#include "class/grading/gradebook.h"

#include <algorithm>
#include <array>

#include "causes/report/phrases.h"
#include "causes/report/score_json.h"
#include "causes/report/summary.h"
#include "class/grading/phrases.h"
#include "library/text/unicode.h"
#include "library/text/visible.h"
#include "library/text/wrap.h"
#include "program/excerpt.h"

namespace gabarito {
namespace {

using Cells = std::vector<std::string>;

// An apostrophe keeps a spreadsheet from taking the text for a formula.
std::string csv_cell(std::string_view text) {
  const std::string line = one_line(text);
  const std::size_t first = line.find_first_not_of(' ');
  std::string cell = first != std::string::npos && line.find_first_of("=+-@") == first ? "'" : "";
  for (const char c : line) cell.append(c == '"' ? 2 : 1, c);
  // A comma too, which some importers split at besides.
  const bool number = cell.find_first_not_of("0123456789,") == std::string::npos;
  return number || cell.find_first_of("\";,") == std::string::npos ? cell : '"' + cell + '"';
}

std::string csv_row(Cells cells) {
  for (std::string& cell : cells) cell = csv_cell(cell);
  return joined(cells, ";") + "\r\n";
}

// A number has a decimal comma in either language.
std::string csv_points(const Mark& mark, Language language) {
  if (mark.review) return say::kReview().in(language);
  return mark.score.points ? points_text(*mark.score.points).pt : "";
}

std::string csv_points(const Score::Part& part, Language language) {
  if (part.earned) return points_text(*part.earned).pt;
  return std::string((part.passed ? say::kPassed : say::kNotPassed).in(language));
}

}  // namespace

Text Gradebook::totals() const {
  const auto accepted =
      std::ranges::count_if(marks, [](const Mark& mark) { return mark.verdict == Verdict::kAC; });
  return say::kClassTotals(marks.size(), accepted, roster.skipped.size());
}

std::vector<Text> Gradebook::notes() const {
  std::vector<Text> notes;
  if (const auto assumed = assumed_limits(key)) notes.push_back(*assumed);
  if (std::ranges::any_of(marks, lacks_points, &Mark::score))
    notes.push_back(say::kHowToGivePoints());
  return notes;
}

Cells column_titles(Language language) {
  Cells titles;
  for (const Phrase& title : {say::kStudentColumn, say::kFileColumn, say::kVerdictColumn,
                              say::kPointsColumn, say::kLineColumn, say::kCauseColumn}) {
    titles.emplace_back(title.in(language));
  }
  return titles;
}

std::string verdict_of(const Mark& mark) {
  return std::string(mark.verdict ? to_string(*mark.verdict) : "—");
}

std::string line_of(const Mark& mark) { return mark.line ? std::to_string(*mark.line) : ""; }

std::string points_of(const Mark& mark, Language language) {
  if (!mark.verdict) return "";
  if (mark.review) return say::kReview().in(language);
  if (mark.score.points) return points_text(*mark.score.points).in(language);
  Cells passed;
  for (const Score::Part& part : mark.score.subtasks) {
    if (part.passed) passed.push_back(part.name);
  }
  return say::kOnlyPassed(joined(passed, ", ")).in(language);
}

std::string gradebook_text(const Gradebook& book, const Style& style) {
  const Language language = style.language;
  std::vector<Cells> rows{column_titles(language)};
  for (std::size_t i = 0; i < book.marks.size(); ++i) {
    const Handin& handin = book.roster.handins[i];
    const Mark& mark = book.marks[i];
    rows.push_back({one_line(handin.name), one_line(file_name_of(handin.file)), verdict_of(mark),
                    points_of(mark, language), line_of(mark), one_line(mark.cause)});
  }
  std::array<std::size_t, 5> widths{};
  for (const Cells& row : rows) {
    for (std::size_t j = 0; j < widths.size(); ++j)
      widths[j] = std::max(widths[j], display_width(row[j]));
  }

  std::string text;
  for (const Cells& row : rows) {
    const auto gap = [&](std::size_t j) {
      return std::string(widths[j] - display_width(row[j]) + 2, ' ');
    };
    const bool heading = text.empty();
    std::string verdict = row[2];
    if (!heading) verdict = verdict == "AC" ? style.good(verdict) : style.bad(verdict);
    std::string line =
        row[0] + gap(0) + row[1] + gap(1) + verdict + gap(2) + gap(3).substr(2) + row[3];
    if (!row[5].empty()) line += gap(4) + row[4] + "  " + row[5];
    text += (heading ? style.bold(line) : line) + "\n";
  }
  if (!book.roster.skipped.empty())
    text += "\n" + style.bold(say::kSkippedFiles().in(language) + ":") + "\n";
  for (const auto& [file, reason] : book.roster.skipped) {
    text += formatted("    {}: {}\n", one_line(file), reason.in(language));
  }
  for (const Text& note : book.notes()) text += "\n" + wrap(note.in(language));
  return text + "\n" + book.totals().in(language) + "\n";
}

std::string gradebook_csv(const Gradebook& book, Language language) {
  Cells titles = column_titles(language);
  for (const Group& group : book.key.groups())
    titles.push_back(say::kSubtaskColumn(group.name).in(language));

  std::string csv = "\uFEFF" + csv_row(titles);  // without the mark, Excel garbles the accents
  const auto add = [&](Cells cells) {
    cells.resize(titles.size());
    csv += csv_row(cells);
  };
  for (std::size_t i = 0; i < book.marks.size(); ++i) {
    const Handin& handin = book.roster.handins[i];
    const Mark& mark = book.marks[i];
    Cells cells{handin.name,   handin.file, verdict_of(mark), csv_points(mark, language),
                line_of(mark), mark.cause};
    for (const Score::Part& part : mark.score.subtasks) cells.push_back(csv_points(part, language));
    add(cells);
  }
  for (const auto& [file, reason] : book.roster.skipped)
    add({"", file, say::kSkipped().in(language), "", "", reason.in(language)});
  return csv;
}

std::string gradebook_json(const Gradebook& book, Language language) {
  using Json = nlohmann::ordered_json;
  Json json{{"problem", book.key.name}, {"students", Json::array()}, {"skipped", Json::array()}};
  for (std::size_t i = 0; i < book.marks.size(); ++i) {
    const Handin& handin = book.roster.handins[i];
    const Mark& mark = book.marks[i];
    Json row{{"student", handin.student},
             {"name", handin.name},
             {"file", handin.file},
             {"verdict", mark.verdict ? Json(to_string(*mark.verdict)) : Json()}};
    row.update(score_json(mark.score, language));
    row["review"] = mark.review;
    row["line"] = mark.line ? Json(*mark.line) : Json();
    row["cause"] = mark.cause.empty() ? Json() : Json(mark.cause);
    json["students"].push_back(std::move(row));
  }
  for (const auto& [file, reason] : book.roster.skipped)
    json["skipped"].push_back({{"file", file}, {"reason", reason.in(language)}});
  json["limits"] = limits_json(book.key.allowance);
  return json_text(json);
}

}  // namespace gabarito
