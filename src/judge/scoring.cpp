#include "judge/scoring.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "text/format.h"
#include "text/search.h"

namespace gabarito {

double Score::points() const {
  double sum = 0;
  for (const Part& part : subtasks) sum += part.earned ? part.points : 0;
  return rounded_points(sum);
}

Scoring::Scoring(const AnswerKey& key, const std::vector<TestResult>& first)
    : key_(key), next_(first.size()) {
  if (first.back().verdict != Verdict::kAC) lose_groups_of(next_ - 1);
  plan();
}

void Scoring::advance(const Tester& tester) {
  Series& series = series_.value();
  series.advance(tester);
  if (!series.results.empty()) next_ = waiting_[series.results.size() - 1] + 1;
  if (!series.over()) return;
  results.insert(results.end(), series.results.begin(), series.results.end());
  if (series.failure) {
    in_doubt_ = series.failure->run.outcome.doubt.has_value();
    lose_groups_of(next_ - 1);
  }
  plan();
}

std::optional<Score> Scoring::score() const {
  if (in_doubt_) return std::nullopt;
  Score score;
  for (std::size_t i = 0; i < groups_.size(); ++i) {
    score.subtasks.push_back({groups_[i].name, groups_[i].about, groups_[i].points, !lost_[i]});
  }
  return score;
}

void Scoring::lose_groups_of(std::size_t test) {
  for (std::size_t i = 0; i < groups_.size(); ++i) {
    if (std::ranges::count(groups_[i].tests, test) > 0) lost_[i] = true;
  }
}

void Scoring::plan() {
  std::set<std::size_t> needed;
  for (std::size_t i = 0; i < groups_.size(); ++i) {
    if (!lost_[i]) needed.insert(groups_[i].tests.begin(), groups_[i].tests.end());
  }
  waiting_.assign(needed.lower_bound(next_), needed.end());
  series_.emplace([this](std::size_t i) { return key_.suite()[waiting_[i]]; }, waiting_.size());
}

Score no_points(const AnswerKey& key) {
  Score score;
  for (const Group& group : key.groups()) {
    score.subtasks.push_back({group.name, group.about, group.points, false});
  }
  return score;
}

double rounded_points(double points) { return std::round(100 * points) / 100; }

Text points_text(double points) {
  const std::string text = formatted("{:g}", rounded_points(points));
  return {text, replaced(text, ".", ",")};
}

}  // namespace gabarito
