#include "class/check/slips.h"

#include <algorithm>
#include <array>
#include <set>

#include "causes/search/probes.h"
#include "causes/search/trials.h"
#include "causes/search/variants.h"
#include "class/check/phrases.h"
#include "program/edits/editor.h"
#include "program/edits/slips.h"

namespace gabarito {
namespace {

struct Slip {
  Changes changes;
  bool is_caught = false;
  std::optional<NamedCase> suspect;  // a fresh case on which its trial failed
};

// The search only widens types, but the slip that tests miss most is a narrow one.
std::vector<Slip> narrowings(const Syntax& syntax) {
  std::vector<Slip> slips;
  Slip everywhere;
  for (const Node& node : syntax.nodes()) {
    const std::string_view wide = syntax.language().idioms.wide_type;
    if (wide.empty() || node.text != wide || node.parent->text == wide) continue;
    slips.push_back({{{&node, "int"}}});
    everywhere.changes.push_back({&node, "int"});
  }
  slips.resize(std::min<std::size_t>(slips.size(), 6));
  if (slips.size() > 1) slips.push_back(everywhere);
  return slips;
}

// An edit that adds code, or room, mostly leaves a right program right.
std::vector<Slip> slips_in(const Syntax& syntax) {
  constexpr double kDearest = 2.5;
  constexpr std::size_t kMost = 400;
  constexpr std::array kAdding{slip::kNarrowType.id,        slip::kStillText.id,
                               slip::kForgetsBest.id,       slip::kAlias.id,
                               slip::kOverflow.id,          slip::kNoAbsolute.id,
                               slip::kNegativeRemainder.id, slip::kKeepsLineEnd.id,
                               slip::kReadFormat.id,        slip::kFormat.id,
                               slip::kMissingTest.id,       slip::kLooseTest.id};
  std::vector<Slip> slips = narrowings(syntax);
  std::set<std::string> seen{std::string(syntax.root().text)};
  for (const Edit& edit : all_edits(syntax, Variables(syntax))) {
    const bool adds = edit.large_only || std::ranges::count(kAdding, edit.slip.id) > 0 ||
                      edit.changes.size() > 1 || edit.changes[0].where != Change::Where::kInstead;
    if (!adds && edit.cost <= kDearest && slips.size() < kMost &&
        seen.insert(changed(syntax, edit.changes)).second)
      slips.push_back({edit.changes});
  }
  return slips;
}

class Measure {
 public:
  Measure(const AnswerKey& key, const Submission& solution, const Budget& budget)
      : key_(key),
        limits_(solution.limits),
        budget_(budget),
        syntax_(solution.program.source, *solution.program.language),
        program_(with_proper_name(solution.program, syntax_)) {
    program_.purpose = Purpose::kVerdict;
  }

  Task<SlipCount> run() {
    constexpr std::size_t kSmallFresh = 120;
    if (key_.fresh) fresh_ = co_await key_.fresh(runner_, 0, kSmallFresh, kAnySmallSize);
    std::ranges::stable_sort(fresh_, {},
                             [](const NamedCase& test) { return test.make().input.size(); });
    if (can_be_probed(syntax_) && !key_.files.any()) co_await make_trials();

    std::ranges::stable_sort(slips_, {}, [](const Slip& slip) { return !slip.suspect; });
    for (const Slip& slip : slips_) {
      if (slip.is_caught) {
        ++count_.caught;
      } else if (budget_.has_time_for(say::kTryingSlips)) {
        co_await judge_for_real(slip);
      } else {
        ++count_.untried;
      }
    }
    std::ranges::stable_sort(count_.missed, {}, [](const MissedSlip& slip) {
      return std::pair(!slip.exposed_by, slip.line);
    });
    co_return count_;
  }

 private:
  struct Entrant {
    Slip* slip;
    std::string variant;
  };

  Task<> make_trials() {
    std::vector<Slip*> waiting;
    for (Slip& slip : slips_) {
      if (!needs_own_build(syntax_, slip.changes)) waiting.push_back(&slip);
    }
    while (!waiting.empty() && budget_.has_time_for(say::kTryingSlips)) {
      std::vector<const Changes*> list;
      list.reserve(waiting.size());
      for (const Slip* slip : waiting) list.push_back(&slip->changes);
      const Variants variants =
          co_await build_variants(syntax_, program_, runner_, list, budget_.deadline());
      if (!variants.build) co_return;
      std::vector<Entrant> entrants;
      for (std::size_t i = 0; i < variants.each.size(); ++i) {
        if (variants.each[i]) entrants.push_back({waiting[i], *variants.each[i]});
        if (!variants.each[i]) waiting[i]->changes.clear();  // it does not compile
      }
      waiting.erase(waiting.begin(), waiting.begin() + std::ssize(variants.each));
      co_await sift(variants, entrants, key_.suite);
      co_await sift(variants, entrants, fresh_);
    }
    std::erase_if(slips_, [](const Slip& slip) { return slip.changes.empty(); });
  }

  // Takes out each entrant that fails a small case which the solution's own trial passes.
  Task<> sift(const Variants& variants, std::vector<Entrant>& entrants,
              const std::vector<NamedCase>& tests) {
    constexpr std::size_t kLargestCase = 5000;
    constexpr std::size_t kMostCases = 200;
    const std::int64_t spare = harness_of(syntax_).spare_fuel;
    for (std::size_t i = 0; i < std::min(tests.size(), kMostCases) && !entrants.empty(); ++i) {
      const Case test = tests[i].make();
      if (test.input.size() > kLargestCase || 2 * test.answer.size() > kMostTrialOutput) continue;
      std::vector<Trial> trials(1, {variants.unchanged, test.input, spare, 0, test.answer});
      for (const Entrant& entrant : entrants)
        trials.push_back({entrant.variant, test.input, 4 * spare, 0, test.answer});
      const auto results =
          co_await judge_trials(key_, runner_, *variants.build, trials, budget_.deadline());
      if (!budget_.has_time_for(say::kTryingSlips)) co_return;
      for (std::size_t k = entrants.size(); k > 0 && results[0].is_right; --k) {
        if (results[k].is_right) continue;
        Slip& slip = *entrants[k - 1].slip;
        slip.is_caught = &tests != &fresh_;
        if (!slip.is_caught) slip.suspect = tests[i];
        entrants.erase(entrants.begin() + std::ptrdiff_t(k) - 1);
      }
    }
  }

  Task<> judge_for_real(const Slip& slip) {
    Program program = program_;
    program.source = changed(syntax_, slip.changes);
    const Build build = co_await runner_.build(program);
    if (!build.id) co_return;
    const Tester tester{key_, runner_, program, *build.id, limits_};
    if (co_await first_failure(tester, key_.suite)) {
      ++count_.caught;
      co_return;
    }
    std::vector<NamedCase> others;
    if (slip.suspect) others.push_back(*slip.suspect);
    if (needs_own_build(syntax_, slip.changes)) append(others, fresh_);
    if (key_.fresh && !key_.shape && large_.empty())
      large_ = co_await key_.fresh(runner_, fresh_.size(), 3, kLargestSize);
    append(others, large_);
    const std::optional<NamedCase> exposing = co_await first_failure(tester, others);
    count_.missed.push_back({slip.changes[0].node->line, program.source, exposing});
  }

  static Task<std::optional<NamedCase>> first_failure(const Tester& tester,
                                                      const std::vector<NamedCase>& tests) {
    std::size_t passed = 0;
    const GoOn go_on = [&](std::size_t done) { return passed = done, true; };
    try {
      const Series series = co_await run_series(tester, tests, go_on);
      co_return series.failure ? std::optional(tests[series.failed]) : std::nullopt;
    } catch (const PartFault&) {
      co_return tests[passed];  // an output that breaks the checker does not pass
    }
  }

  const AnswerKey& key_;
  const Limits limits_;
  const Budget& budget_;
  Runner& runner_ = budget_.runner;
  const Syntax syntax_;
  Program program_;
  std::vector<Slip> slips_ = slips_in(syntax_);
  std::vector<NamedCase> fresh_;
  std::vector<NamedCase> large_;
  SlipCount count_;
};

}  // namespace

Task<SlipCount> count_slips(const AnswerKey& key, const Submission& solution,
                            const Budget& budget) {
  Measure measure(key, solution, budget);
  co_return co_await measure.run();
}

}  // namespace gabarito
