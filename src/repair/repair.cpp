#include "repair/repair.h"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "judge/excerpt.h"
#include "repair/phrases.h"
#include "repair/probes.h"
#include "syntax/statements.h"

namespace gabarito {
namespace {

constexpr std::size_t kFreshInputs = 20;
constexpr std::size_t kFirstFresh = 5000;  // past those that the judge has used

// Two ordinary edits to one line more often make up for a third slip than undo two.
bool may_only_cancel(const Edit& one, const Edit& other) {
  constexpr double kTellingCost = 1.1;
  return one.place->line == other.place->line && std::min(one.cost, other.cost) > kTellingCost;
}

// Of a loop or an `if`, the head.
std::string quoted(const Node& code) {
  const Node* body = code.role == Role::kLoop || code.role == Role::kIf ? body_of(code) : nullptr;
  const bool whole = body == nullptr || body->text == ";" || code.type == "do_statement";
  std::string shown = glimpse(whole ? code.text : code.text.substr(0, body->start - code.start));
  std::ranges::replace(shown, '`', '\'');
  return shown;
}

std::vector<Finding> explain(const AnswerKey& key, std::vector<const Edit*> edits,
                             const std::string& source) {
  std::set<int> lines;
  for (const Edit* edit : edits) {
    lines.insert(edit->place->line);
    for (const Change& change : edit->changes) {
      if (change.where == Change::Where::kInstead) lines.insert(change.node->line);
    }
  }
  const std::size_t tests = key.suite().size();
  const Text passes =
      key.fresh(0) ? say::kPassesAll(tests, kFreshInputs) : say::kPassesGiven(tests);
  Text with = lines.size() > 1 ? say::kWithChangesOn(joined(lines, ", ")) : say::kWithThisChange();
  if (edits.size() > 1) with = say::kWithBoth();
  std::ranges::stable_sort(edits, {}, [](const Edit* edit) { return edit->place->line; });
  std::vector<Finding> findings;
  for (const Edit* edit : edits) {
    Text advice = edit->slip(quoted(*edit->place));
    advice = edit == edits.back() ? say::kRepair(advice, with, passes) : say::kFirstOfTwo(advice);
    findings.push_back({Finding::Kind::kRepair, edit->place->line, advice, "", source});
  }
  return findings;
}

}  // namespace

Repair::Repair(Task task, Runner& runner)
    : task_(std::move(task)),
      runner_(runner),
      program_(named_as_its_class(task_.submission.program, task_.syntax)),
      failed_on_{task_.failing},
      over_(!can_be_probed(task_.syntax)) {
  constexpr double kDearestAlone = 2.2;
  constexpr double kCostOfABuild = 2.5;
  program_.purpose = Purpose::kVerdict;
  if (!over_) edits_ = all_edits(task_.syntax, task_.variables);
  for (const Edit& edit : edits_) {
    Candidate single = joined_with({}, edit);
    single.cost = edit.cost + (single.alone ? kCostOfABuild : 0);
    if ((!single.alone || edit.cost <= kDearestAlone) && !edit.large_only)
      singles_.push_back(std::move(single));
  }
  std::ranges::stable_sort(singles_, {}, &Candidate::cost);
  waiting_ = singles_;
}

void Repair::advance() {
  if (check_) {
    go_on_checking();
  } else if (!finalists_.empty()) {
    start_check();
  } else if (!screen_) {
    variants_.build ? survey() : build_next();
  } else if (!built_.empty()) {
    screen_next();
  } else if (!waiting_.empty()) {
    build_next();
  } else {
    over_ = true;
  }
  over_ = over_ || runner_.now() >= task_.deadline;
}

void Repair::build_next() {
  // The first build must hold the program as it is, for the survey.
  const bool alone = screen_ && waiting_.front().alone;
  std::vector<const Changes*> list;
  for (const Candidate& candidate : waiting_) {
    if (alone ? list.empty() : !candidate.alone) list.push_back(&candidate.changes);
  }
  variants_ = replay_.step([&] {
    return build_variants(task_.syntax, program_, replay_, list, task_.deadline, variants_.build);
  });
  over_ = !variants_.build && !screen_;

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
void Repair::survey() {
  screen_ = replay_.step([&] {
    return Screen(task_.key, task_.failing, task_.syntax, variants_, replay_, task_.deadline);
  });
  if (!screen_->sees_failure() || task_.failing.input.size() > kLargestSmallCase) try_at_scale({});
  for (auto* candidates : {&singles_, &waiting_, &built_}) {
    screen_->sees_failure() && !screen_->invites_shortcuts() ? weigh(*candidates)
                                                             : candidates->clear();
  }
}

// No change inside a statement that the failing runs never reach can mend them.
void Repair::weigh(std::vector<Candidate>& candidates) const {
  for (Candidate& candidate : candidates) {
    double suspicion = 0;
    for (const Change& change : candidate.changes)
      suspicion = std::max(suspicion, screen_->suspicion(*change.node));
    const bool accused =
        std::ranges::count(task_.suspect_lines, candidate.edits[0]->place->line) > 0;
    candidate.cost += 1 - suspicion - (accused ? 0.2 : 0);
    if (suspicion == 0 && !is_statement(*candidate.changes[0].node)) candidate.edits.clear();
  }
  std::erase_if(candidates, [](const Candidate& candidate) { return candidate.edits.empty(); });
  std::ranges::stable_sort(candidates, {}, &Candidate::cost);
}

Repair::Candidate Repair::joined_with(const Candidate& first, const Edit& edit) const {
  Candidate both = first;
  both.edits.push_back(&edit);
  both.changes.insert(both.changes.end(), edit.changes.begin(), edit.changes.end());
  both.alone = needs_own_build(task_.syntax, both.changes);
  return both;
}

void Repair::screen_next() {
  constexpr std::size_t kAtOnce = 500;
  std::vector<Screen::Entrant> entrants;
  for (const Candidate& candidate : std::span(built_).first(std::min(built_.size(), kAtOnce)))
    entrants.push_back({candidate.variant, candidate.first_case});
  const auto scores = replay_.step(
      [&] { return screen_->score(*variants_.build, entrants, replay_, task_.deadline); });

  for (std::size_t i = 0; i < scores.size(); ++i) {
    if (scores[i].flawless) {
      finalists_.push_back(std::move(built_[i]));
    } else if (built_[i].edits.size() == 1 && scores[i].right > 0 && screen_->gain(scores[i]) > 0) {
      halves_.emplace_back(std::move(built_[i]), scores[i]);
    }
  }
  built_.erase(built_.begin(), built_.begin() + std::ssize(scores));
  if (built_.empty()) pair_up();
}

// An edit that mends some of the failures may be half of a repair. A pair costs more than its
// second edit, which may well be enough.
void Repair::pair_up() {
  constexpr std::size_t kMostHalves = 3;
  constexpr double kDearestSecond = 4;
  std::ranges::stable_sort(halves_, std::greater{}, [&](const Half& half) {
    return screen_->gain(half.second) - half.first.cost / 8;
  });
  halves_.resize(std::min(halves_.size(), kMostHalves));
  for (const auto& [half, score] : std::exchange(halves_, {})) {
    const double gain = screen_->gain(score);
    best_gain_ = std::max(best_gain_, gain);
    for (const Candidate& single : singles_) {
      if (gain < best_gain_ / 2 || single.cost > kDearestSecond ||
          collide(half.changes, single.changes))
        continue;
      if (may_only_cancel(*half.edits[0], *single.edits[0])) continue;
      Candidate both = joined_with(half, *single.edits[0]);
      both.cost = std::max(single.cost + 0.1, 2.4 + 0.3 * half.cost + 0.6 * single.cost - gain / 2);
      both.first_case = score.first_wrong;
      if (!both.alone) waiting_.push_back(std::move(both));
    }
  }
  std::ranges::stable_sort(waiting_, {}, &Candidate::cost);
}

// Small cases say nothing of these, so each goes straight to a check.
void Repair::try_at_scale(const Candidate& first) {
  constexpr std::size_t kMost = 6;
  std::vector<Candidate> candidates;
  for (const Edit& edit : edits_) {
    if (!edit.large_only || collide(first.changes, edit.changes)) continue;
    candidates.push_back(joined_with(first, edit));
  }
  candidates.resize(std::min(candidates.size(), kMost));
  finalists_.insert(finalists_.end(), candidates.begin(), candidates.end());
}

// Java and Node take so long to start that most of the small tests, which the candidate has passed
// in its trials, are not run again.
std::vector<NamedCase> Repair::tests_for(const Candidate& candidate) const {
  constexpr std::size_t kRerunEvery = 10;
  const bool trusts_trials =
      !candidate.edits.back()->large_only &&
      (program_.dialect == Dialect::kJava || program_.dialect == Dialect::kJavaScript);
  std::vector<NamedCase> tests;
  tests.reserve(failed_on_.size());
  for (const Case& test : failed_on_) tests.push_back({"", [&test] { return test; }});
  for (std::size_t i = 0; i < task_.key.suite().size(); ++i) {
    if (!trusts_trials || i % kRerunEvery == 0 || !screen_->covers(i))
      tests.push_back(task_.key.suite()[i]);
  }
  for (std::size_t i = 0; i < kFreshInputs; ++i) {
    if (const auto test = task_.key.fresh(kFirstFresh + i)) tests.push_back(*test);
  }
  return tests;
}

void Repair::start_check() {
  Program program = program_;
  program.source = changed(task_.syntax, finalists_.front().changes);
  const Build build = runner_.build(program);
  if (build.id) {
    const std::vector<NamedCase> tests = tests_for(finalists_.front());
    check_ = {finalists_.front(), program.source, *build.id,
              Series([tests](std::size_t number) { return tests[number]; }, tests.size())};
  }
  finalists_.pop_front();
}

void Repair::go_on_checking() {
  auto& [candidate, source, build, series] = *check_;
  series.advance({task_.key, runner_, build, program_.dialect, task_.submission.limits});
  if (!series.over()) return;
  if (!series.failure) {
    findings_ = explain(task_.key, candidate.edits, source);
    over_ = true;
  } else if (series.results.size() > failed_on_.size()) {
    failed_on_.push_back(series.failure->test);
    if (candidate.edits.size() == 1 && !candidate.edits[0]->large_only) try_at_scale(candidate);
  }
  check_.reset();
}

}  // namespace gabarito
