#include "judge/suspects.h"

#include <algorithm>
#include <utility>

#include "judge/phrases.h"
#include "library/text/search.h"
#include "problem/authoring/suite.h"

namespace gabarito {
namespace {

// A mistake is named on this many fresh answers, and this many different wrong ones in all.
constexpr std::size_t kFreshAnswers = 60;
constexpr std::size_t kWrongAnswers = 3;

constexpr std::int64_t kMostCells = 2000;  // the mistakes' solvers are plain, not fast
constexpr std::size_t kMostTries = 240;
constexpr std::size_t kMostLimitsHit = 6;

// One cause that names all of these mistakes, since no run tells them apart.
Cause one_of(std::vector<const Mistake*> mistakes, std::string_view code) {
  std::ranges::stable_sort(mistakes, std::greater{},
                           [&](const Mistake* mistake) { return mentions(code, mistake->clues); });
  Cause advice{mistakes[0]->id, mistakes[0]->advice};
  std::set<std::string> said{advice.words.en};
  for (const Mistake* other : mistakes) {
    if (!said.insert(other->advice.en).second) continue;
    if (said.size() == 2) advice.words = say::kOrElse(say::kSameOutputs, advice.words);
    advice.words = say::kOrElse(advice.words, other->advice);
    if (other->id != advice.rule && std::ranges::count(advice.same_outputs, other->id) == 0)
      advice.same_outputs.push_back(other->id);
  }
  return advice;
}

}  // namespace

Suspects::Suspects(const AnswerKey& key) : sizes_(small_sizes(*key.shape)) {
  for (Mistake& mistake : key.misreadings()) {
    for (const auto& [other, solve] : mistake.with)
      pairs_.push_back({{suspects_.size(), other}, solve});
    suspects_.push_back({std::move(mistake)});
  }
}

void Suspects::observe(const Recipe& input, const TestRun& run) {
  if (!run.outcome.succeeded()) return;
  if (run.verdict == Verdict::kWA && wrongly_answered_.size() < kWrongAnswers)
    wrongly_answered_.insert(input().input);
  if (outputs_.size() < kWrongAnswers) outputs_.insert(run.outcome.out);
  if (none_left()) return;
  const Grid grid = input().grid;
  const Size size = size_of(grid);
  if (size.cells() > kMostCells) return;
  const std::string& out = run.outcome.out;
  heeds_data_ |=
      first_outputs_.emplace(std::pair(size.rows, size.columns), out).first->second != out;

  const auto differs = [&](const Solver& solve) {
    return !same_tokens(out, std::to_string(solve(grid)));
  };
  std::erase_if(pairs_, [&](const Pair& pair) { return differs(pair.solve); });
  for (auto& [mistake, unexplained] : suspects_) {
    if (unexplained.size() < kWrongAnswers && differs(mistake.solve)) unexplained.insert(grid);
  }
}

bool Suspects::knows_enough() const {
  const bool enough = answered_ >= kFreshAnswers && wrongly_answered_.size() >= kWrongAnswers;
  const bool never_answers = answered_ == 0 && (tried_ >= kFreshAnswers / 2 || limits_hit_ > 2);
  return none_left() || enough || never_answers || tried_ >= kMostTries ||
         limits_hit_ >= kMostLimitsHit || sizes_.empty();
}

Task<> Suspects::try_fresh_inputs(Tester tester) {
  constexpr std::size_t kFirstSeed = 2000;
  constexpr std::size_t kBatch = 4;
  constexpr double kShareOfTime = 0.2;  // these runs decide no verdict, so a slow one is cut short
  tester.limits = tester.limits.with_time_scaled(kShareOfTime);

  const std::vector<Family>& families = tester.key.shape->families;
  while (!knows_enough()) {
    const Size size = sizes_[tried_ / kBatch % sizes_.size()];
    std::vector<Recipe> batch;
    for (std::size_t i = tried_; i < tried_ + kBatch; ++i) {
      batch.emplace_back([&, i] {
        return tester.key.case_of(families[i % families.size()].make(size, kFirstSeed + i));
      });
    }
    const std::vector<TestRun> runs = co_await tester.run(batch);
    tried_ += kBatch;
    answered_ += std::ranges::count_if(runs, &Outcome::succeeded, &TestRun::outcome);
    const auto hit_limit = [](const TestRun& run) { return run.outcome.hit_a_limit(); };
    if (std::ranges::any_of(runs, hit_limit)) {
      ++limits_hit_;
      std::erase(sizes_, size);
    }
  }
}

std::optional<Cause> Suspects::name(std::string_view code) const {
  if (none_left() || outputs_.size() < kWrongAnswers || answered_ < kFreshAnswers ||
      wrongly_answered_.size() < kWrongAnswers) {
    return std::nullopt;
  }
  const std::vector<const Mistake*> alone = singles();
  if (!alone.empty()) return one_of(alone, code);
  // Of hundreds of pairs, one may well fit a guess such as 5 N.
  return heeds_data_ ? name_pair(code) : std::nullopt;
}

bool Suspects::cleared() const { return none_left() && wrongly_answered_.empty(); }

bool Suspects::none_left() const { return pairs_.empty() && singles().empty(); }

std::vector<const Mistake*> Suspects::singles() const {
  std::vector<const Mistake*> left;
  for (const auto& [mistake, unexplained] : suspects_) {
    if (unexplained.empty()) left.push_back(&mistake);
  }
  return left;
}

// It starts from a mistake that every pair left has. Each half needs answers of its own: those
// that the other half alone leaves unexplained.
std::optional<Cause> Suspects::name_pair(std::string_view code) const {
  const auto falls_short = [](const Suspect& half) {
    return half.unexplained.size() >= kWrongAnswers;
  };
  for (const std::size_t place : pairs_.front().places) {
    const Mistake& certain = suspects_[place].mistake;
    std::vector<const Mistake*> partners;
    for (const Pair& pair : pairs_) {
      for (const std::size_t half : {0, 1}) {
        const Suspect& partner = suspects_[pair.places[1 - half]];
        if (suspects_[pair.places[half]].mistake.advice.en == certain.advice.en &&
            falls_short(partner))
          partners.push_back(&partner.mistake);
      }
    }
    if (partners.size() < pairs_.size()) continue;
    if (!falls_short(suspects_[place])) return Cause{certain.id, say::kAndAnother(certain.advice)};
    const Cause second = one_of(partners, code);
    return Cause{.rule = certain.id,
                 .words = say::kSecondMistake(certain.advice, second.words),
                 .also = second.same_outputs.empty() ? second.rule : ""};
  }
  return std::nullopt;
}

std::optional<Cause> too_slow(const AnswerKey& key, const std::vector<TestResult>& tests,
                              const Failure& failure) {
  constexpr std::size_t kRightAnswers = 60;
  constexpr std::int64_t kSmallCells = 2000;
  const Outcome& outcome = failure.run.outcome;
  const std::size_t passed = tests.size() - 1;
  if (!key.pace || outcome.ending != Ending::kCpuLimit || passed < kRightAnswers ||
      passed >= key.suite.size()) {
    return std::nullopt;
  }

  // A small input may just be the first to start an endless loop. That is likely if one as large
  // took little time.
  const Size size = size_of(failure.test.grid);
  for (std::size_t i = 0; i < passed && size.cells() <= kSmallCells; ++i) {
    const Size other = size_of(key.suite[i].make().grid);
    const bool as_large = other == size || other.cells() > size.cells();
    if (as_large && tests[i].seconds <= outcome.seconds / 4) return std::nullopt;
  }
  return rule::kRightButSlow(passed, *key.pace);
}

}  // namespace gabarito
