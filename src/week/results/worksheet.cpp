// After Moodle's importer, mod/assign/feedback/offline. It finds columns by their titles and a
// student by the number in the identifier, passes over an empty grade, and takes feedback as HTML.
#include "week/results/worksheet.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "library/input/whole_text.h"
#include "library/text/markup.h"
#include "library/text/search.h"
#include "library/text/unicode.h"
#include "program/excerpt.h"
#include "week/marking/names.h"
#include "week/results/phrases.h"
#include "week/results/wording.h"

namespace gabarito {
namespace {

// Moodle's own words. A bar parts those of its versions, and of Brazil and Portugal.
constexpr Phrase kIdentifierTitle{"Identifier", "Identificador"};
constexpr Phrase kNameTitle{"Full name", "Nome completo"};
constexpr Phrase kGradeTitle{"Grade", "Nota|Avaliar|Avaliação"};
constexpr Phrase kMaximumTitle{"Maximum grade", "Nota máxima"};
constexpr Phrase kModifiedTitle{"Last modified (grade)",
                                "Última modificação (nota)|Última atualização (avaliação)"};
constexpr Phrase kCommentsTitle{"Feedback comments", "Comentários de feedback|Comentários"};

constexpr std::string_view kSignature = "— gabarito";

std::optional<double> number_in(std::string_view cell) { return real_of(replaced(cell, ",", ".")); }

// One line, with no quotation mark: PHP would take one after a backslash for an escape.
std::string comment_on(const Gradebook& book, const Gradebook::Row& row, Language language) {
  constexpr std::size_t kLongestRemark = 300;
  Words lines{say::kAutomaticMarking().in(language) + " " +
              out_of(row.total, book.most_points(), row.review).in(language) + "."};
  for (std::size_t i = 0; i < row.problems.size(); ++i) {
    const Gradebook::Standing& standing = row.problems[i];
    const Text points = say::kAboutProblem(book.list.problems[i].title(),
                                           out_of(standing.points, 100, standing.review));
    std::string remark = replaced(remark_on(book, standing).in(language), "`", "");
    if (remark.size() > kLongestRemark)
      remark = std::string(start_of(remark, kLongestRemark)) + "…";
    lines.push_back(escape_html(one_line(points.in(language) + ". " + remark)));
  }
  lines.emplace_back(kSignature);
  return joined(lines, "<br> ");
}

// What the teacher wrote stays, and only our own earlier comment goes.
std::string with_comment(std::string cell, const std::string& comment) {
  for (const Language language : {Language::kEnglish, Language::kPortuguese}) {
    const std::size_t start = cell.find(say::kAutomaticMarking.in(language));
    const std::size_t end = cell.find(kSignature, start);
    if (end != std::string::npos)
      return cell.replace(start, end + kSignature.size() - start, comment);
  }
  return cell.empty() ? comment : cell + "<br> " + comment;
}

}  // namespace

Worksheet::Worksheet(std::string_view bytes)
    : file_(as_typed(as_utf8(bytes))),
      has_byte_order_mark_(bytes.starts_with("\uFEFF")),
      language_(column(verbatim(kIdentifierTitle().pt)) ? Language::kPortuguese
                                                        : Language::kEnglish) {
  const std::size_t identifier = required_column(kIdentifierTitle());
  required_column(kGradeTitle());
  required_column(kModifiedTitle());
  const std::size_t maximum = required_column(kMaximumTitle());
  const std::optional<std::size_t> name = column(kNameTitle());
  for (std::size_t row = 1; row < file_.rows(); ++row) {
    const std::string id = file_.at(row, identifier);
    const std::string number = id.substr(id.find_last_not_of("0123456789") + 1);
    if (number.empty()) throw UsageError(say::kOddIdentifier(row + 1, quote(id)));
    const double most = number_in(file_.at(row, maximum)).value_or(0);
    if (most <= 0) throw UsageError(say::kOddMaximum(row + 1, quote(file_.at(row, maximum))));
    participants_.push_back(
        {row, number, name ? words_in_name(file_.at(row, *name)) : Words(), most});
  }
}

std::optional<std::size_t> Worksheet::column(const Text& titles) const {
  const std::string known = folded(titles.en + "|" + titles.pt);
  for (const std::string_view title : split(known, "|")) {
    for (std::size_t i = 0; i < file_.columns(); ++i) {
      if (folded(file_.at(0, i)) == title) return i;
    }
  }
  return std::nullopt;
}

std::size_t Worksheet::required_column(const Text& titles) const {
  if (const auto found = column(titles)) return *found;
  const std::string& title = titles.in(language_);
  throw UsageError(say::kNotAWorksheet(quote(title.substr(0, title.find('|')))));
}

// By Moodle's number, if the names agree at all: a group's folder has a number too. With no number,
// by the whole name, if only one row has it.
const Worksheet::Participant* Worksheet::find(const Student& student) const {
  const Words name = words_in_name(student.name);
  const auto fits = [&](const Participant& row) {
    if (student.participant.empty())
      return !name.empty() && joined(row.name, "") == joined(name, "");
    return row.number == student.participant &&
           (row.name.empty() || std::ranges::find_first_of(name, row.name) != name.end());
  };
  if (std::ranges::count_if(participants_, fits) != 1) return nullptr;
  return &*std::ranges::find_if(participants_, fits);
}

std::vector<Text> Worksheet::identify(Roster& roster) const {
  std::map<const Participant*, int> claims;
  for (const Student& student : roster.students) ++claims[find(student)];
  if (!roster.students.empty() && claims[nullptr] == std::ssize(roster.students))
    throw UsageError(say::kOtherWorksheet());
  std::vector<Text> notes;
  for (Student& student : roster.students) {
    const Participant* row = find(student);
    student.participant = row != nullptr && claims[row] == 1 ? row->number : "";
    if (student.participant.empty()) notes.push_back(say::kNoRow(student.label));
  }
  return notes;
}

Worksheet::Filled Worksheet::filled(const Gradebook& book, Language language, bool replace) const {
  CsvFile file = file_;
  std::vector<Text> notes;
  const std::size_t grade = required_column(kGradeTitle());
  for (std::size_t i = 0; i < book.rows.size(); ++i) {
    const Student& student = book.roster.students[i];
    const Gradebook::Row& row = book.rows[i];
    const auto own = std::ranges::find(participants_, student.participant, &Participant::number);
    if (own == participants_.end()) continue;
    const std::string before = file.at(own->row, grade);
    if (row.total) {
      const double mark = std::min(rounded_points(*row.total / book.most_points() * own->maximum),
                                   std::floor(100 * own->maximum + 1e-6) / 100);
      const bool has_commas = mentions(file.at(own->row, required_column(kMaximumTitle())), {","});
      const std::string written = replaced(formatted("{:.2f}", mark), ".", has_commas ? "," : ".");
      if (!before.empty() && number_in(before) != mark && !replace) {
        notes.push_back(say::kMarkKept(student.label, one_line(before), written));
        continue;
      }
      file.set(own->row, grade, written);
    } else {
      notes.push_back((row.review ? say::kLeftForReview : say::kLeftForPoints)(student.label));
      if (!before.empty()) continue;  // a person has seen to it
    }
    if (const auto comments = column(kCommentsTitle())) {
      file.set(own->row, *comments,
               with_comment(file.at(own->row, *comments), comment_on(book, row, language)));
    }
  }
  return {(has_byte_order_mark_ ? "\uFEFF" : "") + file.text(), notes};
}

}  // namespace gabarito
