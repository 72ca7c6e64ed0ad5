#include "causes/report/summary.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <csignal>

#include "causes/report/phrases.h"
#include "library/system/memory.h"
#include "problem/tokens.h"
#include "program/excerpt.h"

namespace gabarito {
namespace {

Text reason_for(Doubt doubt) {
  constexpr std::array kReasons{say::kDoubtStack,     say::kDoubtSpeed,       say::kDoubtMemory,
                                say::kDoubtLongWidth, say::kDoubtUnspecified, say::kDoubtThreads,
                                say::kDoubtLibrary};
  return say::kUseCommandLine(kReasons.at(static_cast<std::size_t>(doubt)));
}

Text words_for_signal(int number) {
  if (number == SIGSEGV || number == SIGBUS) return say::kBadMemory();
  if (number == SIGFPE) return say::kBadDivision();
  return number == SIGABRT ? say::kAborted() : say::kStopped();
}

// For a run that did not succeed.
Text cause_of(const TestRun& run, const Limits& limits) {
  const Outcome& outcome = run.outcome;
  if (run.verdict == Verdict::kMLE) return say::kTooMuchMemory(megabytes(limits.memory));
  if (run.verdict == Verdict::kOLE) return say::kTooMuchOutput(megabytes(kOutputLimit));
  if (outcome.ending == Ending::kCpuLimit) return say::kTooMuchCpu(limits.cpu_seconds);
  if (outcome.ending == Ending::kWallLimit) return say::kTooMuchWall(limits.wall_seconds);
  if (outcome.ending == Ending::kExit) return say::kExitStatus(outcome.code);
  if (run.sign(Sign::Kind::kMissingReturn) != nullptr) return say::kStoppedByCheck();
  return words_for_signal(outcome.code);
}

Text shown(std::string_view output) {
  const std::string lines = excerpt(output, 7, 3);
  return lines.empty() ? say::kNothing() : verbatim(lines);
}

void add_streams(Summary& summary, const AnswerKey& key, const TestRun& run) {
  Text expected = shown(run.expected);
  if (expected.en == run.expected + "\n") expected = verbatim(run.expected);
  summary.blocks.push_back(
      {"expected", key.checker ? say::kOneRightAnswer() : say::kExpected(), expected});
  summary.blocks.push_back({"got", say::kGot(), shown(run.outcome.out)});
  const std::string ruling = excerpt(run.ruling.words, 6);
  if (!ruling.empty()) summary.blocks.push_back({"checker", say::kCheckerSays(), verbatim(ruling)});
  // Python names its exception last, and the others first.
  const std::string errors = excerpt(run.outcome.err, 10, 8);
  if (!errors.empty())
    summary.blocks.push_back({"stderr", say::kStandardError(), verbatim(errors)});
}

// A hint that has a line is left out here, since it is shown among the findings.
void add_hints(Summary& summary, const Judgement& judgement) {
  for (const Cause& hint : judgement.causes) {
    if (!hint.is_hint() || hint.is_finding()) continue;
    const bool leads = hint.kind == Cause::Kind::kReview;
    summary.advice.insert(leads ? summary.advice.begin() : summary.advice.end(), hint.words);
  }
}

Summary accepted(const AnswerKey& key, const Judgement& judgement) {
  const auto most = [&](auto member) {
    return std::ranges::max(judgement.tests, {}, member).*member;
  };
  Summary summary{say::kAccepted(judgement.tests.size() + judgement.stress_cases),
                  {say::kUsed(std::llround(1000 * most(&TestResult::seconds)),
                              std::llround(1000 * judgement.submission.limits.cpu_seconds))}};
  if (most(&TestResult::memory) > 0) {
    summary.advice[0] = say::kAlsoUsed(summary.advice[0], megabytes(most(&TestResult::memory)));
  }
  add_hints(summary, judgement);
  if (key.scope) summary.advice.push_back(*key.scope);
  return summary;
}

Summary not_built(const Judgement& judgement) {
  Summary summary{judgement.doubt ? say::kCannotTell() : say::kCompileError()};
  if (judgement.doubt) summary.advice.push_back(reason_for(*judgement.doubt));
  add_hints(summary, judgement);
  const auto& [en, pt] = judgement.build.words;
  summary.blocks.push_back({"compiler", say::kCompilerSays(), {excerpt(en, 40), excerpt(pt, 40)}});
  return summary;
}

// Given tests run from the smallest up, so the first to fail needs no shrinking.
Text title_of_input(const AnswerKey& key, const Judgement& judgement) {
  Text title = key.fresh ? say::kFailingInput() : say::kSmallestTest();
  if (judgement.shrunk) title = say::kSmallestInput();
  if (judgement.doubt) title = say::kThatInput();
  if (!key.shape) return title;
  const Size size = size_of(judgement.counterexample->test.grid);
  return say::kWithSize(title, key.shape->describe(size));
}

Summary::Block block_of(const Score& score) {
  Text lines;
  for (const auto& [name, about, points, earned, passed] : score.subtasks) {
    lines = points && earned
                ? say::kPointsLine(lines, name, points_text(*earned), points_text(*points), about)
                : say::kPassedLine(lines, name, passed ? say::kPassed : say::kNotPassed, about);
  }
  return {"points",
          score.points ? say::kPointsOf100(points_text(*score.points)) : say::kPointsUnknown(),
          lines};
}

Summary failed(const AnswerKey& key, const Judgement& judgement, const Phrase& cut_input) {
  const auto& [test, run] = *judgement.counterexample;
  const std::size_t number = judgement.tests.size();
  const std::string& name = judgement.tests.back().name;
  const Phrase verdict = name_of(judgement.verdict);
  Summary summary{key.fresh ? say::kFailedOn(verdict, number, name)
                            : say::kFailedOnGiven(verdict, name)};
  if (judgement.doubt) {
    const auto passed = std::ranges::count(judgement.tests, Verdict::kAC, &TestResult::verdict);
    summary = {say::kCannotTell(), {say::kPassedBefore(passed), reason_for(*judgement.doubt)}};
  } else if (!run.outcome.succeeded()) {
    summary.advice.push_back(cause_of(run, judgement.submission.limits));
  }
  // The first difference is named, since the excerpt of a long answer may leave it out.
  if (run.verdict == Verdict::kWA && !judgement.doubt && !key.checker &&
      run.expected.find_first_of(kWhiteSpace) != std::string::npos) {
    const auto [line, expected, got] = first_mismatch(key, run);
    summary.advice.push_back(say::kFirstDifference(line, expected, got));
  }
  add_hints(summary, judgement);
  if (judgement.differing_run) summary.advice.push_back(say::kUnstable());
  if (const Cause* mistake = judgement.find(Cause::Kind::kMistake)) {
    const Text told = mistake->explains ? mistake->words : say::kBesides(mistake->words);
    if (mistake->same_outputs.empty()) {
      summary.advice.push_back(told);
    } else {
      summary.guesses = told;
    }
  }

  const Text input{excerpt(test.input, 20, 0, cut_input.in(Language::kEnglish)),
                   excerpt(test.input, 20, 0, cut_input.in(Language::kPortuguese))};
  summary.blocks.push_back(
      {"input", title_of_input(key, judgement), input.en.empty() ? say::kNothing() : input});
  add_streams(summary, key, run);
  if (judgement.differing_run) {
    const TestRun& other = *judgement.differing_run;
    summary.blocks.push_back({"another-run", say::kAnotherRun(),
                              other.outcome.succeeded()
                                  ? shown(other.outcome.out)
                                  : cause_of(other, judgement.submission.limits)});
  }
  return summary;
}

}  // namespace

Mismatch first_mismatch(const AnswerKey& key, const TestRun& run) {
  std::string_view answer = run.expected;
  std::string_view output = run.outcome.out;
  const auto named = [](std::string_view token) {
    return token.empty() ? say::kNothing() : verbatim(quote(start_of(token, 40)));
  };
  for (;;) {
    const std::string_view wanted = take_token(answer);
    const std::string_view got = take_token(output);
    if (!got.empty() && same_tokens(got, wanted, key.leeway)) continue;
    return {1 + std::count(run.expected.data(), wanted.data(), '\n'), named(wanted), named(got)};
  }
}

std::optional<Text> assumed_limits(const AnswerKey& key) {
  const Allowance& limits = key.allowance;
  const Text memory = say::kMemoryAssumed(megabytes(limits.memory));
  if (!limits.seconds_assumed) return limits.memory_assumed ? std::optional(memory) : std::nullopt;
  if (limits.solution_seconds) {
    const Text time =
        say::kTimeFromSolution(limits.seconds, std::llround(1000 * *limits.solution_seconds));
    return limits.memory_assumed ? say::kTwoNotes(time, memory) : time;
  }
  const Text guess = limits.memory_assumed
                         ? say::kLimitsAssumed(limits.seconds, megabytes(limits.memory))
                         : say::kTimeAssumed(limits.seconds);
  return limits.why_not_timed ? say::kTwoNotes(guess, *limits.why_not_timed) : guess;
}

bool lacks_points(const Score& score) {
  return !score.points && !score.subtasks.empty() && !score.subtasks.front().points;
}

const std::string* mended_source(const Judgement& judgement) {
  const Cause* repair = judgement.find(Cause::Kind::kRepair);
  return repair == nullptr || !repair->fixed_source ? nullptr : &*repair->fixed_source;
}

Phrase name_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::kTLE:
      return say::kTimeLimit;
    case Verdict::kMLE:
      return say::kMemoryLimit;
    case Verdict::kOLE:
      return say::kOutputLimit;
    case Verdict::kRE:
      return say::kRuntimeError;
    default:
      return say::kWrongAnswer;
  }
}

Summary summarise(const AnswerKey& key, const Judgement& judgement, const Phrase& cut_input) {
  Summary summary;
  if (judgement.verdict == Verdict::kAC) {
    summary = accepted(key, judgement);
  } else if (judgement.verdict == Verdict::kCE) {
    summary = not_built(judgement);
  } else {
    summary = failed(key, judgement, cut_input);
  }
  if (const auto assumed = assumed_limits(key); assumed && judgement.verdict != Verdict::kCE)
    summary.advice.push_back(*assumed);
  if (judgement.score && lacks_points(*judgement.score))
    summary.advice.push_back(say::kHowToGivePoints());
  if (judgement.score) summary.blocks.insert(summary.blocks.begin(), block_of(*judgement.score));
  return summary;
}

Summary summarise_one(const AnswerKey& key, const Judgement& judgement) {
  if (!judgement.build.id) return summarise(key, judgement, say::kCut);
  const TestRun& run = judgement.counterexample.value().run;
  Summary summary{run.verdict == Verdict::kAC ? say::kSameAnswer() : say::kOtherAnswer()};
  if (!run.outcome.succeeded()) summary.headline = cause_of(run, judgement.submission.limits);
  if (run.verdict != Verdict::kAC && run.outcome.doubt) {
    summary = {say::kCannotTell(), {reason_for(*run.outcome.doubt)}};
  } else {
    add_hints(summary, judgement);
  }
  add_streams(summary, key, run);
  return summary;
}

}  // namespace gabarito
