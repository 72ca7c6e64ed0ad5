#include "causes/diagnosis.h"

#include "causes/rules/rules.h"
#include "causes/search/phrases.h"
#include "causes/search/repair.h"
#include "gabarito/error.h"

namespace gabarito {
namespace {

// If the machine fails a step, the verdict stands.
Task<> add(Judgement& judgement, Task<Causes> step) {
  try {
    const Causes found = co_await step;
    judgement.causes.insert(judgement.causes.end(), found.begin(), found.end());
  } catch (const ResourceError& error) {
    judgement.causes.push_back(remark(say::kSearchBroke(error.message())));
  }
  rank(judgement.causes);
}

Task<Causes> search(const Evidence& evidence, const DiagnosisOptions& options) {
  if (options.repair_seconds <= 0 || !evidence.program().command.empty() ||
      evidence.judgement.find(Cause::Kind::kReview) != nullptr)
    co_return {};
  if (evidence.key.files.any()) co_return Causes(1, remark(say::kNoSearchWithFiles()));
  if (const auto obstacle = evidence.runner.why_only_as_written())
    co_return Causes(1, remark(say::kNoSearch(*obstacle)));
  const Budget budget{evidence.runner, options.repair_seconds, options.progress};
  co_return co_await find_repair(evidence, budget);
}

}  // namespace

Task<> diagnose(const AnswerKey& key, Judgement& judgement, Runner& runner,
                DiagnosisOptions options) {
  if (judgement.doubt) co_return;
  options.progress(say::kSearching(), 0);
  const Evidence evidence{key, judgement, runner};
  if (!judgement.build.id) co_return co_await add(judgement, find_compile_error(evidence));

  for (Cause& hint : judgement.causes) hint.line = line_of_hint(evidence, hint);
  co_await add(judgement, find_faults(evidence));
  if (judgement.counterexample) {
    // Both make trials, which have only the standard streams.
    if (!key.files.any()) co_await add(judgement, find_limits(evidence));
    co_await add(judgement, search(evidence, options));
  }
  co_await add(judgement, find_warnings(evidence));
  if (!judgement.has_findings() && judgement.find(Cause::Kind::kMistake) == nullptr)
    co_await add(judgement, find_pattern(evidence));
}

Task<> diagnose_one(const AnswerKey& key, Judgement& judgement, Runner& runner) {
  if (judgement.doubt) co_return;
  const Evidence evidence{key, judgement, runner};
  if (!judgement.build.id) co_return co_await add(judgement, find_compile_error(evidence));
  if (judgement.verdict != Verdict::kRE) co_return;
  for (Cause& hint : judgement.causes) hint.line = line_of_hint(evidence, hint);
  co_await add(judgement, find_faults(evidence));
}

}  // namespace gabarito
