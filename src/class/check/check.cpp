#include "class/check/check.h"

#include <algorithm>

#include "causes/report/summary.h"
#include "class/check/phrases.h"
#include "languages/list.h"
#include "library/text/search.h"
#include "problem/given/phrases.h"
#include "problem/given/test_maker.h"

namespace gabarito {
namespace {

class Examiner {
 public:
  Examiner(const AnswerKey& key, Runner& runner, const CheckOptions& options)
      : key_(key), runner_(runner), options_(options) {}

  Task<Checkup> run() {
    for (const std::string& path : parts_.foreign)
      checkup_.notes.push_back(say::kForeign(quote(path), language_names()));
    if (parts_.validators.empty()) checkup_.notes.push_back(say::kNotValidated(say::kAValidator));
    for (const Validator& validator : parts_.validators)
      co_await noting(check_validator(validator));
    if (parts_.generator) co_await noting(check_generator());
    if (parts_.solution) {
      const Declared solution{*parts_.solution, "AC"};
      co_await noting(check_program(solution));
    } else {
      checkup_.notes.push_back(say::kNoSlips(say::kASolution));
    }
    for (const Declared& program : parts_.declared) co_await noting(check_program(program));
    if (checkup_.solution && options_.slip_seconds > 0) co_await noting(check_strength());
    if (const auto assumed = assumed_limits(key_)) checkup_.notes.push_back(*assumed);
    co_return checkup_;
  }

 private:
  // A part that breaks ends only its own step.
  Task<> noting(Task<> step) {
    try {
      co_await step;
    } catch (const PartFault& fault) {
      const bool is_new = std::ranges::count(checkup_.faults, fault.message().en, &Text::en) == 0;
      if (is_new) checkup_.faults.push_back(fault.message());
    }
  }

  // Up to a few objections. One that breaks instead is asked no more.
  Task<> check_inputs(const Validator& validator) {
    constexpr std::size_t kAtOnce = 8;
    constexpr std::size_t kMostTold = 3;
    const std::vector<Validator> alone(1, validator);
    for (std::size_t first = 0, told = 0; first < key_.suite.size(); first += kAtOnce) {
      options_.progress(say::kValidating(), double(first) / double(key_.suite.size()));
      std::vector<Job> jobs;
      for (std::size_t i = first; i < std::min(first + kAtOnce, key_.suite.size()); ++i)
        jobs.push_back({key_.suite[i].make().input, key_.suite[i].validator_arguments});
      const auto objections = co_await validate(runner_, alone, std::move(jobs));
      for (std::size_t k = 0; k < objections.size(); ++k) {
        if (!objections[k]) continue;
        const Text fault = objections[k]->as_fault(key_.suite[first + k].name);
        if (!objections[k]->is_ruling() || has_thrown(validator.part, objections[k]->outcome))
          throw PartFault(fault);
        checkup_.faults.push_back(fault);
        if (++told == kMostTold) co_return;
      }
    }
  }

  Task<> check_validator(const Validator& validator) {
    try {
      co_await check_inputs(validator);
    } catch (const PartFault& fault) {
      if (!options_.is_from_a_contest) throw;
      checkup_.notes.push_back(say::kNotRun(quote(validator.part.path), fault.message()));
    }
  }

  // For over a second, since a generator may take its seed from the clock.
  Task<> check_generator() {
    std::vector<Generation> calls;
    for (const int size : {1, 5, 10, 10, 30})
      calls.push_back(*generated_test(parts_, calls.size() + 1, size).made_by);
    const std::vector<std::string> first = co_await generate(runner_, calls);
    const std::string name = quote(parts_.generator->path);
    if (first[2] == first[3]) checkup_.notes.push_back(say::kIgnoresSeed(name));
    for (const double start = runner_.now();;) {
      const bool is_last = runner_.now() > start + 1;
      const std::vector<std::string> again = co_await generate(runner_, calls);
      const std::size_t differs = std::ranges::mismatch(first, again).in1 - first.begin();
      if (differs < calls.size())
        throw PartFault(say::kNotRepeatable(name, quote(joined(calls[differs].arguments, " "))));
      if (is_last) co_return;
    }
  }

  Task<> check_program(const Declared& declared) {
    const auto& [part, verdicts] = declared;
    const std::string name = quote(part.path);
    const JudgeOptions judging{.shrink_seconds = 0, .progress = options_.progress};
    const Submission submission(part, key_.allowance);
    const Judgement judgement = co_await judge(key_, submission, runner_, judging);
    if (judgement.doubt) throw ResourceError(judgement.build.words);
    checkup_.programs += judgement.build.id ? 1 : 0;
    const std::string_view verdict = to_string(judgement.verdict);
    if (judgement.verdict == Verdict::kCE) {
      (options_.is_from_a_contest ? checkup_.notes : checkup_.faults)
          .push_back(say::kDoesNotCompile(name, quoted_below(judgement.build.words.en)));
    } else if (is_one_of(verdict, verdicts)) {
      if (part.path == parts_.solution.value_or(Part()).path) checkup_.solution = part;
    } else if (judgement.verdict == Verdict::kAC) {
      checkup_.faults.push_back(say::kWrongOnePasses(name));
    } else {
      // Judging stops at the first failure, so the declared one may come later.
      (is_one_of("AC", verdicts) ? checkup_.faults : checkup_.notes)
          .push_back(say::kOtherVerdict(name, verdict, judgement.tests.back().name,
                                        replaced(verdicts, " ", "/")));
    }
  }

  Task<> check_strength() {
    const Submission solution(*checkup_.solution, key_.allowance);
    const Budget budget{runner_, options_.slip_seconds, options_.progress};
    checkup_.slips = co_await count_slips(key_, solution, budget);
  }

  const AnswerKey& key_;
  Runner& runner_;
  const CheckOptions& options_;
  const Parts parts_ = key_.parts(Language::kEnglish);
  Checkup checkup_{key_.name, key_.suite.size()};
};

}  // namespace

Task<Checkup> check(const AnswerKey& key, Runner& runner, CheckOptions options) {
  Examiner examiner(key, runner, options);
  co_return co_await examiner.run();
}

}  // namespace gabarito
