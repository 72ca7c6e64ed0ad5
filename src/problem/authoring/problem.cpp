#include "problem/authoring/problem.h"

#include <algorithm>

#include "library/text/search.h"
#include "library/text/wrap.h"
#include "problem/authoring/phrases.h"

namespace gabarito {

std::int64_t Problem::answer(std::string_view input) const {
  TextSource source(input);
  return solve(source, {});
}

std::string_view Problem::standalone_file(std::string_view file_name) const {
  return std::ranges::find(standalone, file_name, &SourceFile::name)->text;
}

std::string Problem::commented_file(std::string_view file_name, Language language) const {
  std::string text;
  if (file_name.starts_with("accepted")) {
    const std::string comment = wrap(lesson().comment.in(language));
    for (const std::string_view line : split(comment, "\n"))
      text += formatted("{} {}\n", file_name.ends_with(".py") ? "#" : "//", line);
    text += '\n';
  }
  return text.append(standalone_file(file_name));
}

Subtask whole_problem(std::string_view name, int points) {
  return {name, points, say::kNoOtherLimits(), [](const Grid&) { return true; }};
}

Explanation verify(const Instance& instance, const Solution& solution) {
  try {
    Explanation explanation = instance.play(solution.plan);
    if (explanation.value == solution.value) return explanation;
    throw Error(say::kScorerDisagrees(solution.value, explanation.value));
  } catch (const PlanError& error) {
    throw Error(say::kPlanImpossible(error.message()));
  }
}

}  // namespace gabarito
