#include "week/marking/gradebook.h"

#include <algorithm>
#include <map>

namespace gabarito {
namespace {

// Nothing beats full points. Short of them, an attempt whose points are unknown may be the best.
void settle(Gradebook::Standing& standing, const std::vector<Mark>& marks, bool may_have_more) {
  const auto rank = [&](std::size_t attempt) {
    const Mark& mark = marks[attempt];
    const bool is_known = mark.score.points && !mark.review;
    return std::tuple(is_known && mark.score.points >= 100, mark.review, !is_known,
                      mark.score.points, mark.verdict != Verdict::kCE);
  };
  standing.points = 0;
  if (!standing.attempts.empty()) {
    standing.counted = std::ranges::max(standing.attempts, {}, rank);
    standing.points = marks[*standing.counted].score.points;
    standing.review = marks[*standing.counted].review;
  }
  standing.review |= may_have_more && standing.points < 100;
  if (standing.review) standing.points.reset();
}

}  // namespace

Gradebook::Gradebook(const ProblemList& list, Roster roster, std::vector<Mark> marks)
    : list(list), roster(std::move(roster)), marks(std::move(marks)) {
  const auto& [students, handins, skipped] = this->roster;
  rows.assign(students.size(), {std::vector<Standing>(list.problems.size())});
  std::map<std::string_view, Row*> by_id;
  for (std::size_t i = 0; i < students.size(); ++i) by_id[students[i].id] = &rows[i];
  for (std::size_t i = 0; i < handins.size(); ++i)
    by_id.at(handins[i].student)->problems[*handins[i].problem].attempts.push_back(i);
  for (std::size_t i = 0; i < skipped.size(); ++i) {
    if (skipped[i].student && by_id.contains(*skipped[i].student))
      by_id[*skipped[i].student]->skipped.push_back(i);
  }

  for (Row& row : rows) {
    row.total = 0;
    for (std::size_t problem = 0; Standing & standing : row.problems) {
      bool may_have_more = false;
      for (const std::size_t file : row.skipped) {
        may_have_more |= standing.attempts.empty() ||
                         std::ranges::count(this->roster.skipped[file].candidates, problem) > 0;
      }
      settle(standing, this->marks, may_have_more);
      row.review |= standing.review;
      row.total = row.total && standing.points ? std::optional(*row.total + *standing.points)
                                               : std::nullopt;
      ++problem;
    }
  }
}

}  // namespace gabarito
