#include "judge/scoring.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "judge/several_answers.h"

namespace gabarito {

Scoring::Scoring(const AnswerKey& key, const Series& first)
    : key_(key), passed_(key.suite().size()), waiting_(passed_.size()) {
  std::iota(waiting_.begin(), waiting_.end(), 0);
  record(first);
  plan();
}

double Scoring::fraction_done() const {
  return double(waiting_[series_.value().results.size()]) / double(passed_.size());
}

void Scoring::advance(const Tester& tester) {
  Series& series = series_.value();
  series.advance(tester);
  if (!series.over()) return;
  results.insert(results.end(), series.results.begin(), series.results.end());
  record(series);
  plan();
}

std::optional<Score> Scoring::score() const {
  if (in_doubt_) return std::nullopt;
  Score score;
  double sum = 0;
  for (const Group& group : key_.groups()) {
    score.subtasks.push_back(part_of(group));
    sum += score.subtasks.back().earned.value_or(0);
  }
  if (review) return score;
  if (std::ranges::count(passed_, true) == std::ssize(passed_)) {
    score.points = 100;
  } else if (key_.groups().front().points ||
             std::ranges::none_of(score.subtasks, &Score::Part::passed)) {
    score.points = rounded_points(sum);
  }
  return score;
}

void Scoring::record(const Series& series) {
  for (std::size_t i = 0; i < series.results.size(); ++i)
    passed_[waiting_[i]] = series.results[i].verdict == Verdict::kAC;
  if (!series.failure) return;
  in_doubt_ = series.failure->run.outcome.doubt.has_value();
  if (!review) review = suspect_another_answer(key_, series);
}

void Scoring::plan() {
  std::set<std::size_t> needed;
  const Passes hopefully = [&](std::size_t test) {
    if (!passed_[test]) needed.insert(test);
    return passed_[test].value_or(true);
  };
  for (const Group& group : key_.groups()) {
    if (!has_failed(group)) std::ranges::for_each(group.tests, hopefully);
    if (group.share) group.share(hopefully);
  }
  waiting_.assign(needed.begin(), needed.end());
  series_.emplace([this](std::size_t i) { return key_.suite()[waiting_[i]]; }, waiting_.size());
}

bool Scoring::has_failed(const Group& group) const {
  return std::ranges::any_of(group.tests, [&](std::size_t test) { return passed_[test] == false; });
}

Score::Part Scoring::part_of(const Group& group) const {
  Score::Part part{group.name, group.about, group.points, std::nullopt, !has_failed(group)};
  if (!group.points || (review && !part.passed)) return part;
  const Passes passes = [&](std::size_t test) { return passed_[test].value(); };
  part.earned = *group.points * (group.share ? group.share(passes) : double(part.passed));
  return part;
}

Score no_points(const AnswerKey& key) {
  Score score{0};
  for (const Group& group : key.groups()) {
    const auto earned = group.points ? std::optional(0.0) : std::nullopt;
    score.subtasks.push_back({group.name, group.about, group.points, earned, false});
  }
  return score;
}

}  // namespace gabarito
