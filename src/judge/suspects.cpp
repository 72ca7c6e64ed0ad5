#include "judge/suspects.h"

#include <algorithm>
#include <utility>

#include "authoring/suite.h"
#include "judge/phrases.h"
#include "judge/problem_key.h"
#include "text/search.h"

namespace gabarito {
namespace {

// A mistake is named on this many fresh answers, and this many different wrong ones in all.
constexpr std::size_t kFreshAnswers = 60;
constexpr std::size_t kWrongAnswers = 3;

constexpr std::int64_t kMostCells = 2000;  // the mistakes' solvers are plain, not fast
constexpr std::size_t kMostTries = 240;
constexpr std::size_t kMostLimitsHit = 6;

// Of mistakes that give the same outputs.
Advice one_of(std::vector<const Mistake*> mistakes, std::string_view code) {
  std::ranges::stable_sort(mistakes, std::greater{},
                           [&](const Mistake* mistake) { return mentions(code, mistake->clues); });
  Advice advice{mistakes[0]->id, mistakes[0]->advice};
  std::set<std::string> said{advice.words.en};
  for (const Mistake* other : mistakes) {
    if (!said.insert(other->advice.en).second) continue;
    if (said.size() == 2) advice.words = say::kOrElse(say::kSameOutputs, advice.words);
    advice.words = say::kOrElse(advice.words, other->advice);
    if (other->id != advice.id && std::ranges::count(advice.same_outputs, other->id) == 0)
      advice.same_outputs.push_back(other->id);
  }
  return advice;
}

}  // namespace

Suspects::Suspects(const Problem& problem) : problem_(problem), sizes_(small_sizes(inputs_)) {
  for (Mistake& mistake : problem.mistakes()) {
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

  const auto differs = [&](const Solver& solve) { return !is_number(out, solve(grid)); };
  std::erase_if(pairs_, [&](const Pair& pair) { return differs(pair.solve); });
  for (auto& [mistake, unexplained] : suspects_) {
    if (unexplained.size() < kWrongAnswers && differs(mistake.solve)) unexplained.insert(grid);
  }
}

bool Suspects::over() const {
  const bool enough = answered_ >= kFreshAnswers && wrongly_answered_.size() >= kWrongAnswers;
  const bool never_answers = answered_ == 0 && (tried_ >= kFreshAnswers / 2 || limits_hit_ > 2);
  return none_left() || enough || never_answers || tried_ >= kMostTries ||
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
std::optional<Advice> Suspects::name_pair(std::string_view code) const {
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
    if (!falls_short(suspects_[place])) return Advice{certain.id, say::kAndAnother(certain.advice)};
    const Advice second = one_of(partners, code);
    return Advice{.id = certain.id,
                  .words = say::kSecondMistake(certain.advice, second.words),
                  .also = second.same_outputs.empty() ? second.id : ""};
  }
  return std::nullopt;
}

}  // namespace gabarito
