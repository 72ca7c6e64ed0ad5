#include "causes/diagnosis.h"

#include <algorithm>

#include "causes/rules/phrases.h"
#include "causes/rules/rules.h"
#include "causes/search/phrases.h"
#include "causes/search/repair.h"
#include "gabarito/error.h"
#include "judge/phrases.h"
#include "library/text/search.h"

namespace gabarito {
namespace {

void add(Judgement& judgement, const Causes& found) {
  append(judgement.causes, found);
  rank(judgement.causes);
}

// If the machine fails a step, the verdict stands.
template <class Found>
Task<Found> attempt(Judgement& judgement, Task<Found> step) {
  try {
    co_return co_await step;
  } catch (const ResourceError& error) {
    judgement.causes.push_back(remark(say::kSearchBroke(error.message())));
  }
  co_return Found();
}

Task<> add(Judgement& judgement, Task<Causes> step) {
  add(judgement, co_await attempt(judgement, std::move(step)));
}

// Then the problem may well be to sort, though the output is only the answer rearranged. Any two
// values are in some order, so they count only if they are the whole input.
bool is_sorted(const Case& test) {
  constexpr std::size_t kEnough = 3;
  const auto tokens = split(test.answer, kWhiteSpace);
  std::vector<std::pair<double, std::string_view>> values;
  values.reserve(tokens.size());
  for (const std::string_view token : tokens)
    values.emplace_back(real_of(token).value_or(0), token);
  return (values.size() >= kEnough ||
          std::ranges::is_permutation(tokens, split(test.input, kWhiteSpace))) &&
         (std::ranges::is_sorted(values) || std::ranges::is_sorted(values, std::greater{}));
}

Task<Causes> search(const Evidence& evidence, const Sample& sample,
                    const DiagnosisOptions& options) {
  const bool may_be_right = evidence.judgement.find(Cause::Kind::kReview) != nullptr;
  const bool may_be_unsorted =
      evidence.judgement.has(rule::kSeveralAnswers) && is_sorted(evidence.failure().test);
  if (options.repair_seconds <= 0 || !evidence.program().command.empty() ||
      (may_be_right && !may_be_unsorted) || evidence.judgement.has(rule::kNoLineEnd))
    co_return {};
  if (evidence.key.files.any()) co_return Causes(1, remark(say::kNoSearchWithFiles()));
  if (const auto obstacle = evidence.runner.why_only_as_written())
    co_return Causes(1, remark(say::kNoSearch(*obstacle)));
  const Budget budget{evidence.runner, options.repair_seconds, options.progress};
  Causes causes = co_await find_repair(evidence, sample, budget);
  if (may_be_right && !causes.empty()) causes[0].words = say::kIfOneAnswer(causes[0].words);
  co_return causes;
}

Task<> diagnose_failure(const Evidence& evidence, Judgement& judgement,
                        const DiagnosisOptions& options) {
  // Trials have only the standard streams.
  if (!evidence.key.files.any()) co_await add(judgement, find_limits(evidence));
  co_await add(judgement, find_missing_line_end(evidence));
  const bool is_named = judgement.find(Cause::Kind::kMistake) != nullptr;
  const bool wants_sample = judgement.verdict == Verdict::kWA ||
                            (judgement.verdict == Verdict::kRE && !judgement.has_findings());
  Sample sample;
  if (wants_sample && !is_named) sample = co_await attempt(judgement, take_sample(evidence));
  if (sample.runs.empty()) sample = sample_of_failure(evidence);
  if (std::ranges::none_of(judgement.causes, [](const Cause& cause) {
        return cause.kind == Cause::Kind::kReview || !cause.seen_as.empty();
      }))
    add(judgement, find_differences(evidence, sample));
  co_await add(judgement, search(evidence, sample, options));
  co_await add(judgement, find_warnings(evidence));
  if (!judgement.has_findings() && judgement.find(Cause::Kind::kOutput) == nullptr)
    add(judgement, find_pattern(evidence, sample));
}

}  // namespace

void place_hints(const AnswerKey& key, Judgement& judgement, Runner& runner) {
  if (judgement.doubt || !judgement.build.id || judgement.causes.empty()) return;
  const Evidence evidence{key, judgement, runner};
  for (Cause& hint : judgement.causes) hint.line = line_of_hint(evidence, hint);
}

Task<> diagnose(const AnswerKey& key, Judgement& judgement, Runner& runner,
                DiagnosisOptions options) {
  if (judgement.doubt) co_return;
  options.progress(say::kSearching(), 0);
  const Evidence evidence{key, judgement, runner};
  if (!judgement.build.id) co_return co_await add(judgement, find_compile_error(evidence));

  place_hints(key, judgement, runner);
  co_await add(judgement, find_faults(evidence));
  if (judgement.counterexample) co_return co_await diagnose_failure(evidence, judgement, options);
  co_await add(judgement, find_warnings(evidence));
}

Task<> diagnose_one(const AnswerKey& key, Judgement& judgement, Runner& runner) {
  if (judgement.doubt) co_return;
  const Evidence evidence{key, judgement, runner};
  if (!judgement.build.id) co_return co_await add(judgement, find_compile_error(evidence));
  if (judgement.verdict == Verdict::kWA)
    add(judgement, find_differences(evidence, sample_of_failure(evidence)));
  if (judgement.verdict != Verdict::kRE) co_return;
  place_hints(key, judgement, runner);
  co_await add(judgement, find_faults(evidence));
}

}  // namespace gabarito
