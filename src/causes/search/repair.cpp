#include "causes/search/repair.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <set>
#include <span>
#include <utility>

#include "causes/rules/rules.h"
#include "causes/search/chance.h"
#include "causes/search/clues.h"
#include "causes/search/forcing.h"
#include "causes/search/oracle.h"
#include "causes/search/phrases.h"
#include "causes/search/probes.h"
#include "causes/search/proof.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

// A repair is taken once no edit that is left to try is within this much of its cost.
constexpr double kMargin = 0.6;
constexpr double kSureBits = 4;       // to spare
constexpr double kNeedsNoTrial = -1;  // as a cost

// Two unlikely edits on one line tend to mask some other slip, so such a pair is not tried.
bool may_only_cancel(const Edit& one, const Edit& other) {
  constexpr double kTellingCost = 1.1;
  return one.place->line == other.place->line && std::min(one.cost, other.cost) > kTellingCost;
}

struct Candidate {
  std::vector<const Edit*> edits;
  Changes changes;
  double cost;
  std::size_t first_case = 0;
  bool alone = false;            // it needs a build of its own
  std::string variant;           // once it is built
  double spare_bits = INFINITY;  // of evidence, beyond what it takes to pick it
};
using Half = std::pair<Candidate, Screen::Score>;

class Search {
 public:
  Search(const Evidence& evidence, const Sample& sample, const Budget& budget)
      : evidence_(evidence), clues_(clues_from(evidence, sample)), budget_(budget) {
    for (const Part& right : key_.right_programs)
      clues_.right_programs.push_back(
          &right_programs_.emplace_back(right.program.source, *right.program.language));
  }

  Task<Causes> run() {
    add_singles(all_edits(syntax_, evidence_.variables, clues_));
    for (int last_checks = 2; last_checks > 0 && !effort_.is_overdue();) {
      const bool goes_on = effort_.remains(say::kSearching) && has_more();
      if (!finalists_.empty() && (!goes_on || finalists_.front().cost + kMargin <= next_cost())) {
        last_checks -= effort_.remains(say::kSearching) ? 0 : 1;
        Causes repair = co_await check_next();
        if (!repair.empty()) co_return repair;
      } else if (!goes_on) {
        break;
      } else if (!is_surveyed_) {
        co_await survey();
      } else if (!built_.empty()) {
        co_await screen_next();
      } else if (!forced_ && (finalists_.empty() || waiting_.empty())) {
        co_await try_forcing();
      } else {
        co_await build_next(waiting_.front().alone);
      }
    }
    Causes causes = co_await part_of_a_repair();
    if (causes.empty()) causes = what_was_tried();
    co_return causes;
  }

 private:
  bool has_more() const {
    return !is_surveyed_ || !built_.empty() || !waiting_.empty() || !forced_;
  }

  bool has_arrays() const {
    return std::ranges::count(syntax_.nodes(), Role::kSubscript, &Node::role) > 0;
  }

  double next_cost() const {
    if (!built_.empty()) return built_.front().cost;
    return waiting_.empty() ? INFINITY : waiting_.front().cost;
  }

  void add_singles(const std::vector<Edit>& edits) {
    constexpr double kDearestAlone = 2.2;
    constexpr double kCostOfABuild = 2.5;
    std::vector<Candidate> added;
    for (const Edit& edit : edits) {
      Candidate single = joined_with({}, edits_.emplace_back(edit));
      single.cost = edit.at_once ? kNeedsNoTrial : edit.cost + (single.alone ? kCostOfABuild : 0);
      if (edit.at_once) finalists_.push_back(single);
      single.cost = std::max(single.cost, edit.cost);
      if ((!single.alone || (edit.cost <= kDearestAlone && !edit.at_once)) && !edit.large_only)
        added.push_back(std::move(single));
    }
    if (is_surveyed_) weigh(added);
    for (auto* candidates : {&singles_, &waiting_}) {
      append(*candidates, added);
      std::ranges::stable_sort(*candidates, {}, &Candidate::cost);
    }
  }

  Task<> build_next(bool alone) {
    std::vector<const Changes*> list;
    for (const Candidate& candidate : waiting_) {
      if (candidate.alone == alone) list.push_back(&candidate.changes);
    }
    variants_ = co_await effort_.build(list);

    std::vector<Candidate> rest;
    for (std::size_t taken = 0; Candidate & candidate : waiting_) {
      if (taken == variants_.each.size() || list[taken] != &candidate.changes) {
        rest.push_back(std::move(candidate));
      } else if (const auto& variant = variants_.each[taken++]) {
        built_.emplace_back(std::move(candidate)).variant = *variant;
      }
    }
    waiting_ = std::move(rest);
  }

  // What the program does as it is, and so which edits can matter.
  Task<> survey() {
    is_surveyed_ = true;
    co_await build_next(false);  // the first build must hold the program as it is
    const Case& failing = evidence_.failure().test;
    if (variants_.build) co_await screen_.survey(failing, syntax_, variants_);
    if (!screen_.sees_failure() || failing.input.size() > kLargestSmallCase) try_at_scale({});
    const bool helps = screen_.sees_failure() && !screen_.invites_shortcuts();
    for (auto* candidates : {&singles_, &waiting_, &built_})
      helps ? weigh(*candidates) : candidates->clear();
    if (!helps) forced_.emplace();
  }

  // A condition that can be forced into passing may lack a clause.
  Task<> try_forcing() {
    constexpr std::size_t kMostConditions = 3;
    forced_ = co_await force(evidence_, screen_, effort_);
    for (const auto& [place, way, is_telling] :
         std::span(*forced_).first(std::min(forced_->size(), kMostConditions))) {
      if (way == Forced::Way::kTrue || way == Forced::Way::kFalse)
        add_singles(
            added_clauses(syntax_, evidence_.variables, clues_, *place, way == Forced::Way::kTrue));
    }
  }

  // No change inside a statement that the failing runs never reach can mend them.
  void weigh(std::vector<Candidate>& candidates) const {
    for (Candidate& candidate : candidates) {
      double suspicion = 0;
      for (const Change& change : candidate.changes)
        suspicion = std::max(suspicion, screen_.suspicion(*change.node));
      const bool accused = std::ranges::count(evidence_.judgement.causes,
                                              candidate.edits[0]->line(), &Cause::line) > 0;
      candidate.cost += 1 - suspicion - (accused ? 0.4 : 0);
      if (suspicion == 0 && !is_statement(*candidate.changes[0].node)) candidate.edits.clear();
    }
    std::erase_if(candidates, [](const Candidate& candidate) { return candidate.edits.empty(); });
    std::ranges::stable_sort(candidates, {}, &Candidate::cost);
  }

  Candidate joined_with(const Candidate& first, const Edit& edit) const {
    Candidate both = first;
    both.edits.push_back(&edit);
    both.changes.insert(both.changes.end(), edit.changes.begin(), edit.changes.end());
    both.alone = needs_own_build(syntax_, both.changes);
    return both;
  }

  Task<> screen_next() {
    constexpr std::size_t kAtOnce = 500;
    std::vector<Screen::Entrant> entrants;
    for (const Candidate& candidate : std::span(built_).first(std::min(built_.size(), kAtOnce)))
      entrants.push_back({candidate.variant, candidate.first_case});
    const auto scores = co_await screen_.score(*variants_.build, entrants);

    for (std::size_t i = 0; i < scores.size(); ++i) {
      ++tried_;
      lines_tried_.insert(built_[i].edits[0]->line());
      if (scores[i].flawless) {
        built_[i].cost += scores[i].breaks_lines ? 1.5 : 0;
        co_await admit(std::move(built_[i]));
      } else if (built_[i].edits.size() == 1 && scores[i].right > 0 &&
                 screen_.gain(scores[i]) > 0) {
        halves_.emplace_back(std::move(built_[i]), scores[i]);
      }
    }
    built_.erase(built_.begin(), built_.begin() + std::ssize(scores));
    if (built_.empty()) pair_up();
  }

  // It has passed its trials. A right program, if there is one, tells how it does beyond the tests.
  Task<> admit(Candidate candidate) {
    if (!like_cases_) {
      like_cases_ = co_await cases_like(screen_.cases(), key_, evidence_.runner);
      own_misses_ = co_await misses_of(variants_.unchanged);
    }
    const double misses = co_await misses_of(candidate.variant);
    candidate.cost += 3 * misses / double(like_cases_->size() + 1);
    if (!key_.fresh) candidate.spare_bits = beyond_the_tests(spare_bits_of(candidate), misses);
    if (candidate.spare_bits < 0) {
      saw_luck_ = true;
      co_return;
    }
    finalists_.insert(std::ranges::upper_bound(finalists_, candidate.cost, {}, &Candidate::cost),
                      std::move(candidate));
  }

  // An edit that does little good there, or harm, may only fit the tests. A miss or two may be on
  // inputs that the problem does not allow.
  double beyond_the_tests(double spare_bits, double misses) const {
    constexpr double kTellingMisses = 3;
    const bool is_better = misses < own_misses_ / 2;
    if (is_better || misses > own_misses_) spare_bits += own_misses_ - misses;
    if (is_better || misses < kTellingMisses) return spare_bits;
    return std::min(spare_bits, misses > own_misses_ ? -1 : kSureBits - 1);
  }

  Task<double> misses_of(std::string_view variant) {
    std::vector<Trial> trials;
    for (const Case& test : *like_cases_)
      trials.push_back({variant, test.input, 3 * harness_of(syntax_).spare_fuel, 0, test.answer});
    const std::vector<TrialResult> results = co_await effort_.try_out(*variants_.build, trials);
    co_return double(std::ranges::count(results, false, &TrialResult::is_right));
  }

  double spare_bits_of(const Candidate& candidate) const {
    constexpr double kBitsToIgnoreInput = 25;
    const bool is_blind = std::ranges::any_of(candidate.edits, [&](const Edit* edit) {
      return ignores_input(*edit, syntax_, evidence_.variables);
    });
    return bits_for_passing(screen_) - bits_to_pick(candidate.edits) -
           (is_blind ? kBitsToIgnoreInput : 0);
  }

  // An edit that mends some of the failures may be half of a repair. A pair costs more than its
  // second edit, which may well be enough.
  void pair_up() {
    constexpr std::size_t kMostHalves = 3;
    constexpr double kDearestSecond = 4;
    std::ranges::stable_sort(halves_, std::greater{}, [&](const Half& half) {
      return screen_.gain(half.second) - half.first.cost / 8;
    });
    halves_.resize(std::min(halves_.size(), kMostHalves));
    for (const auto& [half, score] : std::exchange(halves_, {})) {
      const double gain = screen_.gain(score);
      if (gain > best_gain_) best_half_ = half;
      best_gain_ = std::max(best_gain_, gain);
      for (const Candidate& single : singles_) {
        if (gain < best_gain_ / 2 || single.cost > kDearestSecond ||
            collide(half.changes, single.changes))
          continue;
        if (may_only_cancel(*half.edits[0], *single.edits[0])) continue;
        Candidate both = joined_with(half, *single.edits[0]);
        both.cost =
            std::max(single.cost + 0.1, 2.4 + 0.3 * half.cost + 0.6 * single.cost - gain / 2);
        both.first_case = score.first_wrong;
        if (!both.alone) waiting_.push_back(std::move(both));
      }
    }
    std::ranges::stable_sort(waiting_, {}, &Candidate::cost);
  }

  // Small cases say nothing of these, so each goes straight to a check.
  void try_at_scale(const Candidate& first) {
    constexpr std::size_t kMost = 6;
    std::vector<Candidate> candidates;
    for (const Edit& edit : edits_) {
      if (!edit.large_only || collide(first.changes, edit.changes)) continue;
      candidates.emplace_back(joined_with(first, edit)).cost = kNeedsNoTrial;
    }
    candidates.resize(std::min(candidates.size(), kMost));
    finalists_.insert(finalists_.begin(), candidates.begin(), candidates.end());
  }

  // Nothing, unless the best finalist passes for real.
  Task<Causes> check_next() {
    Candidate best = finalists_.front();
    finalists_.pop_front();
    // One more turn of a loop may pass by what happens to lie beyond an array.
    const bool must_be_sound = !best.edits[0]->at_once && (has_arrays() || best.edits[0]->cost > 2);
    const Changes* next = finalists_.empty() ? nullptr : &finalists_.front().changes;
    const Proof::Result result = co_await proof_.check(best.changes, must_be_sound, next);
    if (result == Proof::Result::kFailsElsewhere && best.edits.size() == 1 &&
        !best.edits[0]->large_only)
      try_at_scale(best);
    if (result != Proof::Result::kPasses) co_return {};
    // The first of two edits is known not to be enough, but it may be harmless.
    if (best.edits.size() > 1) {
      const Candidate second = joined_with({}, *best.edits[1]);
      const Proof::Result alone = co_await proof_.check(second.changes);
      if (alone == Proof::Result::kPasses) best = second;
    }
    std::vector<int> other_lines;
    for (const Candidate& rival : finalists_) {
      if (best.cost > 0 && rival.cost < best.cost + kMargin)
        other_lines.push_back(rival.edits.back()->line());
    }
    co_return proof_.tell(best.edits, best.changes, other_lines, best.spare_bits >= kSureBits);
  }

  // An edit that mends many of the failures and breaks nothing is one slip of several.
  Task<Causes> part_of_a_repair() {
    constexpr double kMoreBits = kSureBits;
    if (!best_half_ || key_.checker || effort_.is_overdue()) co_return {};
    const std::size_t failures = screen_.failures().size();
    const Edit& edit = *best_half_->edits[0];
    const std::set<std::size_t> left =
        co_await proof_.failures_among(edit.changes, screen_.tried());
    if (left.empty() || *left.rbegin() >= failures || 2 * left.size() > failures ||
        bits_for_passing(screen_, left) < bits_to_pick({&edit}) + kMoreBits ||
        ignores_input(edit, syntax_, evidence_.variables))
      co_return {};
    Cause cause = cause_of(edit).as(Cause::Kind::kForced);
    cause.words = say::kMendsSome(cause.words, failures - left.size(), failures);
    co_return Causes(1, cause);
  }

  Causes what_was_tried() const {
    if (saw_luck_) return {remark(say::kTooFewTests())};
    if (is_surveyed_ && !variants_.build && tried_ == 0) return {remark(say::kCannotBeVaried())};
    if (is_surveyed_ && !screen_.sees_failure()) return {remark(say::kFailsOnlyAtScale())};
    if (const auto forced = forced_ ? cause_of(*forced_, screen_.failures().size()) : std::nullopt)
      return {*forced};
    Text words = say::kNoneOfThem(tried_, lines_tried_.size());
    if (const std::size_t left = built_.size() + waiting_.size(); left > 0) {
      words = say::kLeftUntried(words, left);
    } else if (tried_ > 0 && !evidence_.judgement.has_findings()) {
      const bool fails_mostly = 2 * screen_.failures().size() > screen_.cases().size() + 2;
      words = (fails_mostly ? say::kMayBeTheMethod : say::kMayBeACase)(words);
    }
    return {remark(words)};
  }

  const Evidence& evidence_;
  Clues clues_;
  const Budget& budget_;
  const AnswerKey& key_ = evidence_.key;
  const Syntax& syntax_ = evidence_.syntax;
  const Program program_ = with_proper_name(evidence_.program(), syntax_);
  Effort effort_{key_, syntax_, program_, budget_};
  Screen screen_{key_, effort_};
  Proof proof_{evidence_, program_, effort_};
  std::deque<Syntax> right_programs_;
  std::deque<Edit> edits_;
  std::vector<Candidate> singles_;
  std::vector<Candidate> waiting_;  // to be built, the cheapest first
  Variants variants_;
  std::vector<Candidate> built_;     // to be screened
  std::vector<Half> halves_;         // of those: they mend some failures
  std::deque<Candidate> finalists_;  // to be checked, the best first
  std::optional<Candidate> best_half_;
  double best_gain_ = 0;
  bool is_surveyed_ = false;
  std::optional<std::vector<Forced>> forced_;
  std::optional<std::vector<Case>> like_cases_;
  double own_misses_ = 0;  // among those
  bool saw_luck_ = false;
  std::size_t tried_ = 0;
  std::set<int> lines_tried_;
};

}  // namespace

Task<Causes> find_repair(const Evidence& evidence, const Sample& sample, const Budget& budget) {
  if (!can_be_probed(evidence.syntax)) co_return Causes(1, remark(say::kCannotBeVaried()));
  Search search(evidence, sample, budget);
  co_return co_await search.run();
}

}  // namespace gabarito
