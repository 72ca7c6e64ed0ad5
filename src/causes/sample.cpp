#include "causes/sample.h"

#include <algorithm>

#include "program/syntax/literals.h"

namespace gabarito {
namespace {

// The smallest tests, then some that are spread over the other small ones.
std::vector<Case> other_small_cases(const Evidence& evidence) {
  constexpr std::size_t kSmall = 2000;
  constexpr std::size_t kFirst = 16;
  constexpr std::size_t kSpread = 32;
  std::vector<Case> small;
  for (const NamedCase& test : evidence.key.suite) {
    Case made = test.make();
    if (made.input.size() > kSmall) break;
    if (made.input != evidence.failure().test.input) small.push_back(std::move(made));
  }
  std::vector<Case> chosen;
  for (std::size_t i = 0; i < small.size(); ++i) {
    if (i < kFirst || i % (small.size() / kSpread + 1) == 0) chosen.push_back(small[i]);
  }
  return chosen;
}

// The program's own words that no answer has.
Words texts_in_no_answer(const Evidence& evidence, const Sample& sample) {
  Words texts;
  for (const Node* literal : printable_literals(evidence.syntax)) {
    for (const Stretch& stretch : stretches_of(*literal)) {
      const std::string text = stretch.text();
      if (stretch.kind == Stretch::Kind::kText && has_letter(text) &&
          std::ranges::none_of(
              sample.runs, [&](const Failure& one) { return has_words(one.test.answer, text); }))
        texts.push_back(text);
    }
  }
  return texts;
}

Sample compared(const Evidence& evidence, Sample sample) {
  const Words texts = texts_in_no_answer(evidence, sample);
  for (Sample::Run& one : sample.runs) {
    // A program whose main returns its result has printed all the same.
    const bool has_ended = one.run.outcome.ending == Ending::kExit && !one.run.crash;
    if (one.run.verdict != Verdict::kAC && has_ended && !evidence.key.checker)
      one.differences =
          differences(one.run.outcome.out, one.test.answer, texts, evidence.key.leeway);
  }
  return sample;
}

}  // namespace

std::vector<Sample::Run> Sample::wrong() const {
  std::vector<Run> failed = runs;
  std::erase_if(failed, [](const Run& one) { return one.run.verdict == Verdict::kAC; });
  return failed;
}

Sample sample_of_failure(const Evidence& evidence) {
  return compared(evidence, {{{evidence.failure()}}});
}

// It ends early for a program that is slow even on these.
Task<Sample> take_sample(const Evidence& evidence) {
  constexpr std::size_t kAtOnce = 8;
  constexpr double kMostSeconds = 3;  // of CPU
  const Tester tester = evidence.judgement.tester(evidence.key, evidence.runner);
  const std::vector<Case> cases = other_small_cases(evidence);
  Sample sample;
  sample.runs.push_back({evidence.failure()});
  double seconds = 0;
  for (std::size_t done = 0; done < cases.size() && seconds < kMostSeconds;) {
    std::vector<Recipe> batch;
    for (std::size_t i = done; i < cases.size() && batch.size() < kAtOnce; ++i)
      batch.emplace_back([&, i] { return cases[i]; });
    std::vector<TestRun> runs = co_await tester.run(batch);
    for (TestRun& run : runs) {
      seconds += run.outcome.hit_a_limit() ? kMostSeconds : run.outcome.seconds;
      if (!run.outcome.doubt) sample.runs.push_back({{cases[done], std::move(run)}});
      ++done;
    }
  }
  co_return compared(evidence, std::move(sample));
}

}  // namespace gabarito
