#include "week/results/feedback.h"

#include <set>

#include "library/text/search.h"
#include "problem/render/page.h"
#include "program/excerpt.h"
#include "week/marking/names.h"
#include "week/results/pages.h"
#include "week/results/phrases.h"
#include "week/results/wording.h"

namespace gabarito {
namespace {

// Fit for Windows too. Moodle cuts a name at each underscore, and passes over one that starts with
// a dot or a tilde.
std::string fit_for_a_file(const std::string& name) {
  constexpr std::size_t kLongest = 120;
  const std::string line = one_line(name);
  const std::string fit = joined(split(start_of(line, kLongest), R"( _/\:*?"<>|.~)"), " ");
  return fit.empty() ? "-" : fit;
}

}  // namespace

void write_feedback(const Gradebook& book, Language language, const AddFile& add) {
  std::set<std::string> taken;
  for (std::size_t i = 0; i < book.rows.size(); ++i) {
    const Student& student = book.roster.students[i];
    std::string name =
        student.participant.empty()
            ? fit_for_a_file(student.label)
            : formatted("{}_{}_assignsubmission_file_{}", fit_for_a_file(student.name),
                        student.participant, say::kFeedbackFile.in(language));
    while (!taken.insert(folded(name)).second) name += formatted(" ({})", i + 1);

    const Gradebook::Row& row = book.rows[i];
    const Text total = say::kAboutProblem(one_line(student.name),
                                          out_of(row.total, book.most_points(), row.review));
    add(name + ".html",
        results_page_start(book.list.title.in(language), total.in(language), language) +
            reports_html(book, i, 2, language).append(kPageEnd));
  }
}

}  // namespace gabarito
