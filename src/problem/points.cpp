#include "problem/points.h"

#include <cmath>

#include "gabarito/error.h"
#include "library/text/search.h"
#include "problem/phrases.h"
#include "problem/tokens.h"

namespace gabarito {

void assign_points(std::vector<Group>& groups, std::string_view list) {
  if (list == "equal") {
    for (Group& group : groups) group.points = 100 / double(groups.size());
    return;
  }
  std::vector<double> points;
  for (const std::string_view word : split(list, ", ")) {
    points.push_back(real_of(word).value_or(-1));
    if (points.back() < 0) throw UsageError(say::kBadPoints(quote(word)));
  }
  if (points.size() != groups.size()) {
    std::vector<std::string_view> names;
    names.reserve(groups.size());
    for (const Group& group : groups) names.emplace_back(group.name);
    throw UsageError(say::kPointsForEach(quote(list), joined(names, ", ")));
  }
  double total = 0;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    groups[i].points = points[i];
    total += points[i];
  }
  if (rounded_points(total) != 100) throw UsageError(say::kPointsTotal(points_text(total)));
}

double rounded_points(double points) { return std::round(100 * points) / 100; }

Text points_text(double points) {
  const std::string text = formatted("{:g}", rounded_points(points));
  return {text, replaced(text, ".", ",")};
}

}  // namespace gabarito
