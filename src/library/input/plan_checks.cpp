#include "library/input/plan_checks.h"

#include <algorithm>
#include <vector>

namespace gabarito {

void check_length(const Plan& plan, std::size_t length, const Phrase& shape) {
  if (plan.size() != length) throw PlanError(say::kPlanLength(plan.size(), length, shape));
}

void check_entry(const Plan& plan, std::size_t index, const Field& field) {
  if (field.admits(plan[index])) return;
  throw PlanError(say::kPlanEntry(index + 1, say::kFound(plan[index], field.describe())));
}

void check_each_once(const Plan& plan, std::size_t first, const Field& field) {
  std::vector<bool> seen(field.max + 1);
  for (std::size_t i = first; i < plan.size(); ++i) {
    check_entry(plan, i, field);
    if (seen[plan[i]]) {
      const auto earlier = std::find(plan.begin() + std::ptrdiff_t(first), plan.end(), plan[i]);
      throw PlanError(
          say::kPlanEntry(i + 1, say::kPlanRepeats(plan[i], earlier - plan.begin() + 1)));
    }
    seen[plan[i]] = true;
  }
}

}  // namespace gabarito
