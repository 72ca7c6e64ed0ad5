#include "week/results/tables.h"

#include <algorithm>

#include "causes/report/phrases.h"
#include "causes/report/score_json.h"
#include "library/text/unicode.h"
#include "library/text/visible.h"
#include "library/text/wrap.h"
#include "program/excerpt.h"
#include "week/results/phrases.h"
#include "week/results/wording.h"

namespace gabarito {
namespace {

using Json = nlohmann::ordered_json;

std::string aligned(const std::vector<std::vector<TableCell>>& table, const Style& style) {
  std::vector<std::size_t> widths(table[0].size());
  for (const auto& row : table) {
    for (std::size_t j = 0; j < widths.size(); ++j)
      widths[j] = std::max(widths[j], display_width(one_line(row[j].text)));
  }
  std::string text;
  for (const auto& row : table) {
    std::string line;
    for (std::size_t j = 0; j < widths.size(); ++j) {
      std::string cell = one_line(row[j].text);
      const std::string gap(widths[j] - display_width(cell), ' ');
      if (row[j].is_good) cell = *row[j].is_good ? style.good(cell) : style.bad(cell);
      line += (row[j].is_number ? gap + cell : cell + gap) + "  ";
    }
    line.erase(line.find_last_not_of(' ') + 1);
    text += (text.empty() ? style.bold(line) : line) + "\n";
  }
  return text;
}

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

std::string csv_row(Words cells) {
  for (std::string& cell : cells) cell = csv_cell(cell);
  return joined(cells, ";") + "\r\n";
}

// A number has a decimal comma in either language.
std::string csv_points(std::optional<double> points, bool review, Language language) {
  if (review) return say::kReview().in(language);
  return points ? points_text(*points).pt : "";
}

std::string csv_points(const Score::Part& part, Language language) {
  if (part.earned) return points_text(*part.earned).pt;
  return std::string((part.passed ? say::kPassed : say::kNotPassed).in(language));
}

std::vector<Words> csv_of_programs(const Gradebook& book, Words titles, Language language) {
  if (const auto& key = book.list.problems[0].key) {
    for (const Group& group : key->groups())
      titles.push_back(say::kSubtaskColumn(group.name).in(language));
  }
  std::vector<Words> rows{titles};
  for (std::size_t i = 0; i < book.marks.size(); ++i) {
    const Handin& handin = book.roster.handins[i];
    const Mark& mark = book.marks[i];
    rows.push_back({student_of(book, handin).label, handin.file, verdict_of(mark),
                    csv_points(mark.score.points, mark.review, language),
                    mark.line ? std::to_string(*mark.line) : "", mark.cause.in(language)});
    for (const Score::Part& part : mark.score.subtasks)
      rows.back().push_back(csv_points(part, language));
  }
  for (const Skipped& skipped : book.roster.skipped)
    rows.push_back(
        {"", skipped.file, say::kSkipped().in(language), "", "", skipped.reason.in(language)});
  return rows;
}

std::vector<Words> csv_of_students(const Gradebook& book, Words titles, Language language) {
  titles.push_back(say::kRemarksColumn().in(language));
  std::vector<Words> rows{titles};
  for (std::size_t i = 0; i < book.rows.size(); ++i) {
    const Gradebook::Row& row = book.rows[i];
    Words& cells = rows.emplace_back(1, book.roster.students[i].label);
    Words remarks;
    for (std::size_t j = 0; j < row.problems.size(); ++j) {
      cells.push_back(csv_points(row.problems[j].points, row.problems[j].review, language));
      const std::string remark = remark_on(book, row.problems[j]).in(language);
      if (!remark.empty()) remarks.push_back(book.list.problems[j].name + ": " + remark);
    }
    cells.insert(cells.end(), {csv_points(row.total, row.review, language), joined(remarks, " ")});
  }
  for (const auto& [file, reason, student, candidates] : book.roster.skipped) {
    rows.emplace_back(titles.size()).back() =
        formatted("{} {}: {}", say::kSkipped.in(language), file, reason.in(language));
  }
  return rows;
}

Json skipped_json(const Gradebook& book, Language language) {
  Json json = Json::array();
  for (const Skipped& skipped : book.roster.skipped)
    json.push_back({{"file", skipped.file}, {"reason", skipped.reason.in(language)}});
  return json;
}

Json program_json(const Gradebook& book, const Student& student, std::size_t attempt,
                  Language language) {
  const Handin& handin = book.roster.handins[attempt];
  const Mark& mark = book.marks[attempt];
  Json json{{"student", book.list.is_lone ? handin.origin : student.id},
            {"name", student.name},
            {"file", handin.file},
            {"verdict", mark.verdict ? Json(to_string(*mark.verdict)) : Json()}};
  json.update(score_json(mark.score, language));
  json["review"] = mark.review;
  json["line"] = mark.line ? Json(*mark.line) : Json();
  json["cause"] = mark.cause.en.empty() ? Json() : Json(mark.cause.in(language));
  return json;
}

// In a list, a student has one row for a problem, and it holds any other attempts.
Json problem_json(const Gradebook& book, std::size_t place, Language language) {
  const Listed& problem = book.list.problems[place];
  Json rows = Json::array();
  for (std::size_t i = 0; i < book.rows.size(); ++i) {
    const Gradebook::Standing& standing = book.rows[i].problems[place];
    const Student& student = book.roster.students[i];
    Json others = Json::array();
    for (const std::size_t attempt : standing.attempts) {
      if (!book.list.is_lone && attempt == standing.counted) continue;
      (book.list.is_lone ? rows : others).push_back(program_json(book, student, attempt, language));
    }
    if (book.list.is_lone || !standing.counted) continue;
    Json row = program_json(book, student, *standing.counted, language);
    row["placed_by_examples"] = book.roster.handins[*standing.counted].placed_by_examples;
    row["other_attempts"] = others;
    rows.push_back(row);
  }
  return {{"problem", problem.name},
          {"students", rows},
          {"skipped", book.list.is_lone ? skipped_json(book, language) : Json::array()},
          {"limits", problem.key ? limits_json(problem.key->allowance) : Json()}};
}

}  // namespace

std::string gradebook_text(const Gradebook& book, const Style& style) {
  const Language language = style.language;
  std::string text = aligned(table_of(book, language), style);
  const auto add_section = [&](const Phrase& title, const std::vector<Text>& lines) {
    if (!lines.empty()) text += "\n" + style.bold(title().in(language) + ":") + "\n";
    for (const Text& line : lines) text += "    " + line.in(language) + "\n";
  };
  if (!book.list.is_lone) add_section(say::kToReview, reviews_of(book));
  std::vector<Text> skipped;
  skipped.reserve(book.roster.skipped.size());
  for (const Skipped& file : book.roster.skipped)
    skipped.push_back(say::kAboutProblem(one_line(file.file), file.reason));
  add_section(say::kSkippedFiles, skipped);
  for (const Text& note : notes_on(book)) text += "\n" + wrap(note.in(language));
  return text + "\n" + counts_of(book).in(language) + "\n";
}

std::string gradebook_csv(const Gradebook& book, Language language) {
  Words titles;
  const auto table = table_of(book, language);
  for (const TableCell& title : table[0]) titles.push_back(title.text);
  std::vector<Words> rows =
      (book.list.is_lone ? csv_of_programs : csv_of_students)(book, titles, language);
  std::string csv = "\uFEFF";  // without the mark, Excel garbles the accents
  for (Words& row : rows) {
    row.resize(rows[0].size());
    csv += csv_row(row);
  }
  return csv;
}

std::string gradebook_json(const Gradebook& book, Language language) {
  if (book.list.is_lone) return json_text(problem_json(book, 0, language));
  Json json{{"list", book.list.title.in(language)},
            {"problems", Json::array()},
            {"totals", Json::array()},
            {"skipped", skipped_json(book, language)}};
  for (std::size_t i = 0; i < book.list.problems.size(); ++i)
    json["problems"].push_back(problem_json(book, i, language));
  for (std::size_t i = 0; i < book.rows.size(); ++i) {
    json["totals"].push_back({{"student", book.roster.students[i].id},
                              {"name", book.roster.students[i].name},
                              {"points", score_json({book.rows[i].total}, language)["points"]},
                              {"review", book.rows[i].review}});
  }
  return json_text(json);
}

}  // namespace gabarito
