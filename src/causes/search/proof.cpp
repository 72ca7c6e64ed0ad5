#include "causes/search/proof.h"

#include <algorithm>
#include <set>

#include "causes/rules/rules.h"
#include "causes/search/phrases.h"
#include "program/excerpt.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

constexpr std::size_t kFreshInputs = 20;
constexpr std::size_t kFirstFresh = 5000;  // past those that the judge has used

// The code to show the student: for a loop or an `if`, only its head.
std::string quoted(const Node& code) {
  const Node* body = code.role == Role::kLoop || code.role == Role::kIf ? body_of(code) : nullptr;
  const bool whole = body == nullptr || body->text == ";" || code.is(Trait::kDoWhile);
  std::string shown = glimpse(whole ? code.text : code.text.substr(0, body->start - code.start));
  std::ranges::replace(shown, '`', '\'');
  return shown;
}

std::set<int> lines_of(const std::vector<const Edit*>& edits) {
  std::set<int> lines;
  for (const Edit* edit : edits) {
    lines.insert(edit->line());
    for (const Change& change : edit->changes) {
      const std::string_view head = change.node->text.substr(0, change.node->text.find('\n'));
      const bool stays = is_statement(*change.node) && change.text.starts_with(head);
      if (change.where == Change::Where::kInstead && !stays) lines.insert(change.node->line);
    }
  }
  return lines;
}

}  // namespace

Program Proof::with(const Changes& changes) const {
  Program program = program_;
  program.source = mended(evidence_.syntax, changes);
  return program;
}

Task<Proof::Result> Proof::check(const Changes& changes, bool must_be_sound, const Changes* next) {
  must_be_sound &= evidence_.language().toolchain.checks == Toolchain::Checks::kAll &&
                   evidence_.judgement.find(Cause::Kind::kFault) == nullptr;
  const Program program = with(changes);
  // The first repair to be checked mostly passes, and later ones mostly fail.
  if (has_refused_ && next != nullptr) {
    evidence_.runner.expect({program, with(*next)});
  } else if (must_be_sound) {
    expect_checks(evidence_.runner, program);
  }
  const Result result = co_await run_tests(program);
  has_refused_ |= result != Result::kPasses;
  if (result != Result::kPasses || !must_be_sound) co_return result;
  effort_.count_check(0, 0);
  const std::optional<Crash> crash = co_await check_for_faults(evidence_, program, 1);
  co_return crash ? Result::kFailsAsBefore : result;
}

Task<Proof::Result> Proof::run_tests(const Program& program) {
  Runner& runner = evidence_.runner;
  const Build build = co_await runner.build(program);
  if (!build.id) {
    effort_.count_check(0, 0);
    co_return Result::kFailsAsBefore;
  }
  if (key_.fresh && fresh_.empty())
    fresh_ = co_await key_.fresh(runner, kFirstFresh, kFreshInputs, kAnySmallSize);
  std::vector<NamedCase> tests;
  tests.reserve(failed_on_.size());
  for (const Case& test : failed_on_) tests.push_back({"", [&test] { return test; }});
  append(tests, key_.suite);
  append(tests, fresh_);

  // A program near the time limit may pass or fail by the machine's load, whatever the edit.
  Limits limits = evidence_.limits();
  if (evidence_.judgement.verdict == Verdict::kTLE) limits.cpu_seconds /= 2;
  const Tester tester{key_, runner, program, *build.id, limits};
  const GoOn go_on = [&](std::size_t /*passed*/) {
    effort_.remains(say::kCheckingRepair);
    return !effort_.is_overdue();
  };
  Series series;
  try {
    series = co_await run_series(tester, tests, go_on);
  } catch (const PartFault&) {
    series.results.clear();  // an output that breaks the checker is not known to be right
  }
  const bool timed_out = series.failure && series.failure->run.verdict == Verdict::kTLE;
  effort_.count_check(series.results.size(), timed_out ? limits.cpu_seconds : 0);
  if (!series.failure && series.results.size() == tests.size()) co_return Result::kPasses;
  if (!series.failure || series.failed < failed_on_.size()) co_return Result::kFailsAsBefore;
  failed_on_.push_back(series.failure->test);
  co_return Result::kFailsElsewhere;
}

Task<std::set<std::size_t>> Proof::failures_among(const Changes& changes,
                                                  std::span<const Screen::Sample> cases) {
  const Program program = with(changes);
  const Build build = co_await evidence_.runner.build(program);
  std::set<std::size_t> failures;
  bool goes_on = build.id.has_value();
  for (std::size_t i = 0; i < cases.size(); ++i) {
    failures.insert(i);
    if (!goes_on) continue;
    const Tester tester{key_, evidence_.runner, program, *build.id, evidence_.limits()};
    const TestRun run = co_await tester.run_one(cases[i].test);
    if (run.verdict == Verdict::kAC) failures.erase(i);
    goes_on = !run.outcome.hit_a_limit();
  }
  co_return failures;
}

Cause cause_of(const Edit& edit) {
  return edit.slip(quoted(*edit.place), snippet(edit.detail)).at(edit.line());
}

Causes Proof::tell(std::vector<const Edit*> edits, const Changes& changes,
                   const std::vector<int>& other_lines, bool is_sure) const {
  const std::set<int> lines = lines_of(edits);
  const std::size_t tests = key_.suite.size();
  Text passes = key_.fresh ? say::kPassesAll(tests, kFreshInputs) : say::kPassesGiven(tests);
  if (tests == 1 && !key_.fresh) passes = say::kPassesTheOne();
  std::set<int> others(other_lines.begin(), other_lines.end());
  for (const int line : lines) others.erase(line);
  if (!others.empty()) passes = say::kOrElsewhere(passes, joined(others, ", "));
  Text change =
      lines.size() > 1 ? say::kWithChangesOn(joined(lines, ", ")) : say::kWithThisChange();
  if (edits.size() > 1) change = say::kWithBoth();

  std::ranges::stable_sort(edits, {}, [](const Edit* edit) { return edit->line(); });
  Causes causes;
  for (const Edit* edit : edits) {
    // What follows the answers' own form has been put in words already.
    const auto seen = std::ranges::find_if(evidence_.judgement.causes, [&](const Cause& cause) {
      return cause.kind == Cause::Kind::kOutput && cause.line && lines.contains(*cause.line);
    });
    const bool is_told =
        seen != evidence_.judgement.causes.end() && edit->at_once && edits.size() == 1;
    Cause slip = (is_told ? *seen : cause_of(*edit)).as(Cause::Kind::kRepair);
    if (!is_sure && !is_told) slip.words = say::kPerhaps(slip.words);
    slip.words = edit == edits.back() ? say::kRepair(slip.words, change, passes)
                                      : say::kFirstOfTwo(slip.words);
    if (std::ranges::none_of(edits, &Edit::is_secret))
      slip.fixed_source = mended(evidence_.syntax, changes);
    causes.push_back(slip);
  }
  return causes;
}

}  // namespace gabarito
