#include "judge/suspects.h"

#include <algorithm>

#include "authoring/suite.h"
#include "judge/phrases.h"
#include "judge/problem_key.h"
#include "text/search.h"

namespace gabarito {
namespace {

// A mistake is named on this many fresh answers, and this many different wrong ones in all.
constexpr std::size_t kFreshAnswers = 60;
constexpr std::size_t kWrongAnswers = 3;

constexpr std::size_t kMostTries = 240;
constexpr std::size_t kMostLimitsHit = 6;

}  // namespace

Suspects::Suspects(const Problem& problem)
    : problem_(problem), mistakes_(problem.mistakes()), sizes_(small_sizes(inputs_)) {}

void Suspects::observe(const Recipe& input, const TestRun& run) {
  if (mistakes_.empty() || !run.outcome.succeeded()) return;
  const Grid grid = input().grid;
  std::erase_if(mistakes_, [&](const Mistake& mistake) {
    return !is_number(run.outcome.out, mistake.solve(grid));
  });
  if (run.verdict == Verdict::kWA && wrongly_answered_.size() < kWrongAnswers) {
    wrongly_answered_.insert(grid);
  }
}

bool Suspects::over() const {
  const bool enough = answered_ >= kFreshAnswers && wrongly_answered_.size() >= kWrongAnswers;
  const bool never_answers = answered_ == 0 && (tried_ >= kFreshAnswers / 2 || limits_hit_ > 2);
  return mistakes_.empty() || enough || never_answers || tried_ >= kMostTries ||
         limits_hit_ >= kMostLimitsHit || sizes_.empty();
}

void Suspects::advance(Tester tester) {
  constexpr std::size_t kFirstSeed = 2000;
  constexpr std::size_t kBatch = 4;
  constexpr double kShareOfTime = 0.2;  // these runs decide no verdict, so a slow one is cut short
  tester.limits.cpu_seconds *= kShareOfTime;
  tester.limits.wall_seconds *= kShareOfTime;

  const std::vector<Family>& families = inputs_.families;
  const Size size = sizes_[tried_ / kBatch % sizes_.size()];
  std::vector<Recipe> batch;
  for (std::size_t i = tried_; i < tried_ + kBatch; ++i) {
    batch.emplace_back([&, i] {
      return case_of(problem_, inputs_, families[i % families.size()].make(size, kFirstSeed + i));
    });
  }
  const std::vector<TestRun> runs = tester.run(batch);
  tried_ += kBatch;
  answered_ += std::ranges::count_if(runs, &Outcome::succeeded, &TestRun::outcome);
  const auto hit_limit = [](const TestRun& run) { return run.outcome.ending > Ending::kSignal; };
  if (std::ranges::any_of(runs, hit_limit)) {
    ++limits_hit_;
    std::erase(sizes_, size);
  }
}

std::optional<Advice> Suspects::name(std::string_view code) const {
  if (mistakes_.empty() || answered_ < kFreshAnswers || wrongly_answered_.size() < kWrongAnswers) {
    return std::nullopt;
  }
  std::vector<Mistake> ranked = mistakes_;
  std::ranges::stable_sort(ranked, std::greater{},
                           [&](const Mistake& mistake) { return mentions(code, mistake.clues); });

  Advice advice{ranked[0].id, ranked[0].advice};
  for (const Mistake& other : ranked) {
    if (other.id == advice.id || std::ranges::count(advice.same_outputs, other.id) > 0) continue;
    if (advice.same_outputs.empty()) advice.words = say::kOrElse(say::kSameOutputs, advice.words);
    advice.words = say::kOrElse(advice.words, other.advice);
    advice.same_outputs.push_back(other.id);
  }
  return advice;
}

}  // namespace gabarito
