#pragma once

#include <optional>
#include <vector>

#include "week/marking/mark.h"

namespace gabarito {

// A class's marks: students by problems.
struct Gradebook {
  // How one student did on one problem. Of several attempts the best counts, and with none it is 0.
  struct Standing {
    std::vector<std::size_t> attempts;  // places among the handins
    std::optional<std::size_t> counted;
    std::optional<double> points;  // none if it is not known
    bool review = false;           // for want of a person, as against the subtasks' points
  };
  struct Row {
    std::vector<Standing> problems;
    std::vector<std::size_t> skipped;  // places of the files that may hold the student's work
    std::optional<double> total;       // known only if every problem's points are
    bool review = false;
  };

  Gradebook(const ProblemList& list, Roster roster, std::vector<Mark> marks);

  double most_points() const { return 100 * double(list.problems.size()); }

  const ProblemList& list;
  Roster roster;
  std::vector<Mark> marks;    // one for each handin
  std::vector<Row> rows;      // one for each student
  std::size_t unchanged = 0;  // marks that an earlier run made
};

}  // namespace gabarito
