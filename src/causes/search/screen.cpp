#include "causes/search/screen.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "causes/search/probes.h"
#include "library/text/search.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

using State = TrialResult::State;

constexpr std::size_t kTried = 32;

// The judge's failing case, then the other small tests, mixed by size.
std::vector<Case> small_cases(const AnswerKey& key, const Case& known) {
  constexpr std::size_t kLargestKnown = 30'000;
  constexpr std::size_t kMost = 200;
  constexpr std::size_t kLargeInARow = 3;
  constexpr std::size_t kStride = 7;
  std::array<std::vector<Case>, kStride> piles;
  for (std::size_t i = 0, large = 0; i < std::min(key.suite.size(), kMost) && large < kLargeInARow;
       ++i) {
    Case test = key.suite[i].make();
    large = test.input.size() > kLargestSmallCase ? large + 1 : 0;
    if (large == 0 && test.input != known.input) piles.at(i % kStride).push_back(std::move(test));
  }
  std::vector<Case> cases(known.input.size() <= kLargestKnown ? 1 : 0, known);
  for (const std::vector<Case>& pile : piles) append(cases, pile);
  std::erase_if(cases, [](const Case& each) { return 2 * each.answer.size() > kMostTrialOutput; });
  return cases;
}

// How far a number is from the answer. Output of another shape is farther, and a crash farthest.
double error_of(const TrialResult& result, const Case& test) {
  if (result.state != State::kFinished) return INFINITY;
  constexpr double kMisshapen = 1e18;
  const auto count = [](std::string_view text) { return split(text, " \t\r\n").size(); };
  if (count(result.output) != count(test.answer)) return kMisshapen;
  return std::abs(std::atof(result.output.c_str()) - std::atof(test.answer.c_str()));
}

}  // namespace

Task<> Screen::survey(const Case& known, const Syntax& syntax, const Variants& probed) {
  // A right program may well do more work than the wrong one did.
  const std::int64_t spare_fuel = harness_of(syntax).spare_fuel;
  constexpr int kWatchMs = 300;
  for (Case& test : small_cases(key_, known)) cases_.push_back({std::move(test), 20 * spare_fuel});
  tried_ = std::min(kTried, cases_.size());

  std::vector<Trial> trials;
  for (std::size_t i = 0; i < tried_; ++i)
    trials.push_back(
        {probed.unchanged, cases_[i].test.input, 8 * spare_fuel, kWatchMs, cases_[i].test.answer});
  const std::vector<TrialResult> results = co_await effort_.try_out(*probed.build, trials);
  for (std::size_t i = 0; i < tried_; ++i) {
    Sample& sample = cases_[i];
    sample.passed = results[i].is_right;
    sample.fuel =
        3 * results[i].steps + spare_fuel * std::int64_t(1 + sample.test.input.size() / 1000);
    if (results[i].state == State::kFinished) sample.output = results[i].output;
    sample.error = error_of(results[i], sample.test);
    failures_ += int(!sample.passed);
    for (const auto& [probe, weight] : results[i].weights) {
      Visits& visits = visits_[&probed_node(syntax, probe)];
      ++(sample.passed ? visits.passing : visits.failing);
    }
  }
  // The smallest failure, then the others, which reject more variants than the passes do.
  const auto tried = std::span(cases_).first(tried_);
  std::ranges::stable_sort(tried, {}, &Sample::passed);
  const auto failing = tried.first(failures_);
  const auto smallest = std::ranges::min_element(
      failing, {}, [](const Sample& sample) { return sample.test.input.size(); });
  if (!failing.empty()) std::swap(failing.front(), *smallest);
}

void Screen::add(Score& score, std::size_t sample, const TrialResult& result) const {
  const bool right = result.is_right;
  if (score.flawless && !right) score.first_wrong = sample;
  score.flawless &= right;
  if (sample >= tried_) return;
  const double error = error_of(result, cases_[sample].test);
  if (right) {
    score.right += 1;
  } else if (error < cases_[sample].error) {
    score.right += (1 - error / cases_[sample].error) / 2;
  }
}

bool Screen::invites_shortcuts() const {
  constexpr std::size_t kEnoughAlike = 10;
  std::map<std::string, std::string> by_size;
  for (const Sample& sample : cases_) {
    const auto& [input, answer, grid] = sample.test;
    if (by_size.emplace(input.substr(0, input.find('\n')), answer).first->second != answer)
      return false;
  }
  return by_size.size() + kEnoughAlike <= cases_.size() && std::size_t(failures_) < tried_;
}

double Screen::suspicion(const Node& node) const {
  if (const auto found = visits_.find(&node); found != visits_.end()) {
    const auto [failing, passing] = found->second;
    return failing / std::sqrt(double(failures_) * (failing + passing));
  }
  if (is_statement(node)) return 0;
  return node.parent != nullptr ? suspicion(*node.parent)
                                : std::sqrt(double(failures_) / double(tried_));
}

double Screen::gain(const Score& score) const {
  return 1 - (double(tried_) - 1 - score.right) / failures_;
}

// In rounds of ever more cases for ever fewer variants. Besides the flawless, the best few go on
// through the tried cases, as they may be half of a repair.
Task<std::vector<Screen::Score>> Screen::score(std::size_t build,
                                               const std::vector<Entrant>& entrants) const {
  std::vector<Score> scores(entrants.size());
  std::vector<Trial> trials;
  trials.reserve(entrants.size());
  for (const auto& [variant, first] : entrants) trials.push_back(cases_[first].trial_of(variant));
  std::vector<TrialResult> results = co_await effort_.try_out(build, trials);
  std::vector<std::size_t> alive;
  for (std::size_t i = 0, room_for_nearer = 20; i < scores.size(); ++i) {
    const Sample& first = cases_[entrants[i].first_case];
    scores[i].flawless = results[i].is_right;
    scores[i].breaks_lines =
        !key_.checker && tokens_by_line(results[i].output) != tokens_by_line(first.test.answer);
    const bool nearer = !scores[i].flawless && room_for_nearer > 0 &&
                        error_of(results[i], first.test) < first.error;
    room_for_nearer -= std::size_t(nearer);
    if (scores[i].flawless || nearer) alive.push_back(i);
  }

  constexpr std::size_t kMostFinalists = 12;
  const std::array<std::pair<std::size_t, std::size_t>, 4> rounds{
      {{3, 30}, {10, 6}, {tried_, 0}, {cases_.size(), 0}}};
  for (std::size_t from = 1; const auto& [until, flawed_kept] : rounds) {
    const std::size_t count = std::max(std::min(until, cases_.size()), from) - from;
    trials.clear();
    for (std::size_t k = 0; k < alive.size() * count; ++k) {
      const Sample& sample = cases_[from + k % count];
      trials.push_back(sample.trial_of(entrants[alive[k / count]].variant));
    }
    results = co_await effort_.try_out(build, trials);
    for (std::size_t k = 0; k < results.size(); ++k)
      add(scores[alive[k / count]], from + k % count, results[k]);
    from += count;
    std::ranges::stable_sort(alive, std::greater{}, [&](std::size_t i) {
      return std::pair(scores[i].flawless, scores[i].right);
    });
    const std::size_t flawless =
        std::ranges::count_if(alive, [&](std::size_t i) { return scores[i].flawless; });
    alive.resize(std::min(
        alive.size(), from < tried_ ? flawless + flawed_kept : std::min(flawless, kMostFinalists)));
  }
  for (std::size_t i = 0; i < scores.size(); ++i)
    scores[i].flawless &= std::ranges::count(alive, i) > 0;
  co_return scores;
}

}  // namespace gabarito
