#include "judge/scoring.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "judge/hints.h"
#include "judge/phrases.h"

namespace gabarito {
namespace {

// What each test of the suite earns, once it has run.
using Passed = std::vector<std::optional<double>>;

bool has_failed(const Group& group, const Passed& passed) {
  return std::ranges::any_of(group.tests,
                             [&](std::size_t test) { return passed[test].value_or(1) < 1; });
}

std::vector<std::size_t> tests_that_matter(const AnswerKey& key, const Passed& passed) {
  std::set<std::size_t> needed;
  const Earns hopefully = [&](std::size_t test) {
    if (!passed[test]) needed.insert(test);
    return passed[test].value_or(1);
  };
  for (const Group& group : key.groups()) {
    if (!has_failed(group, passed)) std::ranges::for_each(group.tests, hopefully);
    if (group.share) group.share(hopefully);
  }
  return {needed.begin(), needed.end()};
}

Score score_of(const AnswerKey& key, const Passed& passed) {
  const Earns passes = [&](std::size_t test) { return passed[test].value_or(0); };
  Score score;
  double sum = 0;
  for (const Group& group : key.groups()) {
    Score::Part part{group.name, group.about, group.points, {}, !has_failed(group, passed)};
    if (group.points)
      part.earned = *group.points * (group.share ? group.share(passes) : double(part.passed));
    sum += part.earned.value_or(0);
    score.subtasks.push_back(part);
  }
  if (std::ranges::count(passed, 1.0) == std::ssize(passed)) {
    score.points = 100;
  } else if (key.groups().front().points ||
             std::ranges::none_of(score.subtasks, &Score::Part::passed)) {
    score.points = rounded_points(sum);
  }
  return score;
}

// Keeps what the worst and the best outcome of a review agree on, and leaves the rest unknown.
Score agreed(Score worst, const Score& best) {
  for (std::size_t i = 0; i < worst.subtasks.size(); ++i) {
    Score::Part& part = worst.subtasks[i];
    if (part.earned == best.subtasks[i].earned && part.passed == best.subtasks[i].passed) continue;
    part.earned = worst.points = std::nullopt;
    worst.needs_review = true;
  }
  return worst;
}

}  // namespace

Task<Scoring> count_points(const Tester& tester, const Series& first, const Progress& progress) {
  const AnswerKey& key = tester.key;
  Passed passed(key.suite.size());
  Passed may_pass = passed;                        // were every review to go its way
  std::vector<std::size_t> places(passed.size());  // of the tests in the series
  std::iota(places.begin(), places.end(), 0);
  const GoOn go_on = [&](std::size_t done) {
    progress(say::kCountingPoints(), double(places[done]) / double(passed.size()));
    return true;
  };

  Scoring scoring;
  for (Series series = first; !series.failure || !series.failure->run.outcome.doubt;) {
    for (std::size_t i = 0; i < series.results.size(); ++i) {
      passed[places[i]] = series.results[i].share;
      may_pass[places[i]] = series.results[i].review ? 1 : series.results[i].share;
    }
    // With its file denied, the other tests would tell no more.
    if (series.failure && failed_for_outside_file(series.failure->run)) {
      std::ranges::replace(passed, std::optional<double>(), 0.0);
      std::ranges::replace(may_pass, std::optional<double>(), 1.0);
    }
    places = tests_that_matter(key, may_pass);
    if (places.empty()) {
      scoring.score = agreed(score_of(key, passed), score_of(key, may_pass));
      break;
    }
    std::vector<NamedCase> tests;
    tests.reserve(places.size());
    for (const std::size_t place : places) tests.push_back(key.suite[place]);
    series = co_await run_series(tester, tests, go_on);
    scoring.results.insert(scoring.results.end(), series.results.begin(), series.results.end());
  }
  co_return scoring;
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
