#include "causes/search/repair.h"

#include <algorithm>
#include <deque>
#include <set>
#include <span>
#include <utility>

#include "causes/search/phrases.h"
#include "causes/search/probes.h"
#include "causes/search/screen.h"
#include "program/edits/editor.h"
#include "program/excerpt.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

constexpr std::size_t kFreshInputs = 20;
constexpr std::size_t kFirstFresh = 5000;  // past those that the judge has used

// Two unlikely edits on one line tend to mask some other slip, so such a pair is not tried.
bool may_only_cancel(const Edit& one, const Edit& other) {
  constexpr double kTellingCost = 1.1;
  return one.place->line == other.place->line && std::min(one.cost, other.cost) > kTellingCost;
}

// The code to show the student: for a loop or an `if`, only its head.
std::string quoted(const Node& code) {
  const Node* body = code.role == Role::kLoop || code.role == Role::kIf ? body_of(code) : nullptr;
  const bool whole = body == nullptr || body->text == ";" || code.is(Trait::kDoWhile);
  std::string shown = glimpse(whole ? code.text : code.text.substr(0, body->start - code.start));
  std::ranges::replace(shown, '`', '\'');
  return shown;
}

Causes explain(const AnswerKey& key, std::vector<const Edit*> edits, const std::string& source) {
  std::set<int> lines;
  for (const Edit* edit : edits) {
    lines.insert(edit->place->line);
    for (const Change& change : edit->changes) {
      if (change.where == Change::Where::kInstead) lines.insert(change.node->line);
    }
  }
  const std::size_t tests = key.suite.size();
  const Text passes = key.fresh ? say::kPassesAll(tests, kFreshInputs) : say::kPassesGiven(tests);
  Text with = lines.size() > 1 ? say::kWithChangesOn(joined(lines, ", ")) : say::kWithThisChange();
  if (edits.size() > 1) with = say::kWithBoth();
  std::ranges::stable_sort(edits, {}, [](const Edit* edit) { return edit->place->line; });
  Causes causes;
  for (const Edit* edit : edits) {
    Cause slip = edit->slip(quoted(*edit->place)).as(Cause::Kind::kRepair).at(edit->place->line);
    slip.words = edit == edits.back() ? say::kRepair(slip.words, with, passes)
                                      : say::kFirstOfTwo(slip.words);
    slip.fixed_source = source;
    causes.push_back(slip);
  }
  return causes;
}

struct Candidate {
  std::vector<const Edit*> edits;
  Changes changes;
  double cost;
  std::size_t first_case = 0;
  bool alone = false;   // it needs a build of its own
  std::string variant;  // once it is built
};
using Half = std::pair<Candidate, Screen::Score>;

class Search {
 public:
  Search(const Evidence& evidence, const Budget& budget) : evidence_(evidence), budget_(budget) {}

  Task<Causes> run() {
    list_single_edits();
    co_await build_next(false);  // the first build must hold the program as it is, for the survey
    if (!variants_.build || !budget_.has_time_for(say::kSearching)) co_return {};
    co_await survey();
    while (budget_.has_time_for(say::kSearching)) {
      if (!finalists_.empty()) {
        const Candidate finalist = finalists_.front();
        finalists_.pop_front();
        const bool passes = co_await check(finalist);
        if (passes) co_return explain(key_, finalist.edits, changed(syntax_, finalist.changes));
      } else if (!built_.empty()) {
        co_await screen_next();
      } else if (!waiting_.empty()) {
        co_await build_next(waiting_.front().alone);
      } else {
        break;
      }
    }
    co_return {};
  }

 private:
  void list_single_edits() {
    constexpr double kDearestAlone = 2.2;
    constexpr double kCostOfABuild = 2.5;
    for (const Edit& edit : edits_) {
      Candidate single = joined_with({}, edit);
      single.cost = edit.cost + (single.alone ? kCostOfABuild : 0);
      if ((!single.alone || edit.cost <= kDearestAlone) && !edit.large_only)
        singles_.push_back(std::move(single));
    }
    std::ranges::stable_sort(singles_, {}, &Candidate::cost);
    waiting_ = singles_;
  }

  Task<> build_next(bool alone) {
    std::vector<const Changes*> list;
    for (const Candidate& candidate : waiting_) {
      if (alone ? list.empty() : !candidate.alone) list.push_back(&candidate.changes);
    }
    variants_ = co_await build_variants(syntax_, program_, runner_, list, budget_.deadline(),
                                        variants_.build);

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
    const Case& failing = failed_on_.front();
    co_await screen_.survey(failing, syntax_, variants_, runner_, budget_.deadline());
    if (!screen_.sees_failure() || failing.input.size() > kLargestSmallCase) try_at_scale({});
    for (auto* candidates : {&singles_, &waiting_, &built_})
      screen_.sees_failure() && !screen_.invites_shortcuts() ? weigh(*candidates)
                                                             : candidates->clear();
  }

  // No change inside a statement that the failing runs never reach can mend them.
  void weigh(std::vector<Candidate>& candidates) const {
    for (Candidate& candidate : candidates) {
      double suspicion = 0;
      for (const Change& change : candidate.changes)
        suspicion = std::max(suspicion, screen_.suspicion(*change.node));
      const bool accused = std::ranges::count(evidence_.judgement.causes,
                                              candidate.edits[0]->place->line, &Cause::line) > 0;
      candidate.cost += 1 - suspicion - (accused ? 0.2 : 0);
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
    const auto scores =
        co_await screen_.score(*variants_.build, entrants, runner_, budget_.deadline());

    for (std::size_t i = 0; i < scores.size(); ++i) {
      if (scores[i].flawless) {
        finalists_.push_back(std::move(built_[i]));
      } else if (built_[i].edits.size() == 1 && scores[i].right > 0 &&
                 screen_.gain(scores[i]) > 0) {
        halves_.emplace_back(std::move(built_[i]), scores[i]);
      }
    }
    built_.erase(built_.begin(), built_.begin() + std::ssize(scores));
    if (built_.empty()) pair_up();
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
      candidates.push_back(joined_with(first, edit));
    }
    candidates.resize(std::min(candidates.size(), kMost));
    finalists_.insert(finalists_.end(), candidates.begin(), candidates.end());
  }

  // Where a run is slow to start, most of the small tests are not run again: the candidate has
  // passed them in its trials.
  std::vector<NamedCase> tests_for(const Candidate& candidate) const {
    constexpr std::size_t kRerunEvery = 10;
    const bool trusts_trials =
        !candidate.edits.back()->large_only && program_.language->toolchain.starts_slowly;
    std::vector<NamedCase> tests;
    tests.reserve(failed_on_.size());
    for (const Case& test : failed_on_) tests.push_back({"", [&test] { return test; }});
    for (std::size_t i = 0; i < key_.suite.size(); ++i) {
      if (!trusts_trials || i % kRerunEvery == 0 || !screen_.covers(i))
        tests.push_back(key_.suite[i]);
    }
    append(tests, fresh_);
    return tests;
  }

  // Builds it and judges it for real.
  Task<bool> check(const Candidate& candidate) {
    Program program = program_;
    program.source = changed(syntax_, candidate.changes);
    const Build build = co_await runner_.build(program);
    if (!build.id) co_return false;
    const Tester tester{key_, runner_, program, *build.id, evidence_.judgement.submission.limits};
    if (key_.fresh && fresh_.empty())
      fresh_ = co_await key_.fresh(runner_, kFirstFresh, kFreshInputs, kAnySmallSize);
    const std::vector<NamedCase> tests = tests_for(candidate);
    const GoOn go_on = [&](std::size_t /*passed*/) {
      return budget_.has_time_for(say::kCheckingRepair);
    };
    Series series;
    try {
      series = co_await run_series(tester, tests, go_on);
    } catch (const PartFault&) {
      co_return false;  // an output that breaks the checker is not known to be right
    }
    if (series.failure && series.failed >= failed_on_.size()) {
      failed_on_.push_back(series.failure->test);
      if (candidate.edits.size() == 1 && !candidate.edits[0]->large_only) try_at_scale(candidate);
    }
    co_return !series.failure && series.results.size() == tests.size();
  }

  const Evidence& evidence_;
  const Budget& budget_;
  const AnswerKey& key_ = evidence_.key;
  const Syntax& syntax_ = evidence_.syntax;
  Runner& runner_ = evidence_.runner;
  const Program program_ = with_proper_name(evidence_.program(), syntax_);
  const std::vector<Edit> edits_ = all_edits(syntax_, evidence_.variables);
  Screen screen_{key_};
  std::vector<Candidate> singles_;
  std::vector<Candidate> waiting_;  // to be built, the cheapest first
  Variants variants_;
  std::vector<Candidate> built_;     // to be screened
  std::vector<Half> halves_;         // of those: they mend some failures
  std::deque<Candidate> finalists_;  // to be checked
  std::vector<NamedCase> fresh_;
  double best_gain_ = 0;
  std::vector<Case> failed_on_{evidence_.failure().test};  // every check starts with these
};

}  // namespace

Task<Causes> find_repair(const Evidence& evidence, const Budget& budget) {
  if (!can_be_probed(evidence.syntax)) co_return {};
  Search search(evidence, budget);
  co_return co_await search.run();
}

}  // namespace gabarito
