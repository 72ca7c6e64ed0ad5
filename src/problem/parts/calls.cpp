#include "problem/parts/calls.h"

#include <algorithm>
#include <csignal>

#include "languages/list.h"
#include "library/text/search.h"
#include "library/text/wrap.h"
#include "problem/parts/phrases.h"
#include "program/excerpt.h"

namespace gabarito {

Text how_it_ended(const Outcome& outcome, const Limits& limits) {
  switch (outcome.ending) {
    case Ending::kExit:
      return say::kPartExited(outcome.code);
    case Ending::kSignal:
      return say::kPartKilled(outcome.code);
    case Ending::kMemoryLimit:
      return say::kPartTookMemory(megabytes(limits.memory));
    case Ending::kOutputLimit:
      return say::kPartFlooded(megabytes(limits.output));
    default:
      return say::kPartTookTime(limits.cpu_seconds);
  }
}

std::string quoted_below(std::string_view words) {
  std::string lines = indent(excerpt(words, 8, 4));
  if (lines.empty()) return "";
  lines.pop_back();
  return ":\n" + lines;
}

std::string key_of(const Part& part, const Cache& cache) {
  std::vector<std::string_view> pieces{part.program.file_name, part.program.source};
  for (const auto& [name, bytes] : part.program.beside) pieces.insert(pieces.end(), {name, bytes});
  return cache.key_of(pieces);
}

Task<std::size_t> build_part(Runner& runner, const Part& part) {
  const std::string name = quote(part.path);
  if (part.unreadable) throw PartFault(say::kPartDidNotStart(name, *part.unreadable));
  if (!part.can_run()) throw PartFault(say::kPartCannotRun(name, language_names()));
  const Build build = co_await runner.build_once(part.program);
  if (build.doubt == Doubt::kUnconfined)
    throw ResourceError(say::kPartUnconfined(name, build.words));
  if (build.doubt) throw PartFault(say::kPartInDoubt(name, quoted_below(build.words.en)));
  if (!build.id) throw PartFault(say::kPartDoesNotCompile(name, quoted_below(build.words.en)));
  co_return *build.id;
}

Task<std::vector<Outcome>> run_part(Runner& runner, const Part& part, std::vector<Job> jobs,
                                    Limits limits) {
  std::vector<Outcome> outcomes;
  while (outcomes.size() < jobs.size()) {
    const std::size_t build = co_await build_part(runner, part);
    std::vector<LazyJob> rest;
    for (std::size_t i = outcomes.size(); i < jobs.size(); ++i)
      rest.emplace_back([&jobs, i] { return jobs[i]; });
    std::vector<Outcome> some;
    try {
      some = co_await runner.run(build, rest, limits);
    } catch (const ResourceError& error) {
      throw ResourceError(say::kPartDidNotStart(quote(part.path), error.message()));
    }
    for (const Outcome& outcome : some) {
      if (outcome.doubt)
        throw PartFault(say::kPartInDoubt(quote(part.path), quoted_below(outcome.err)));
    }
    std::ranges::move(some, std::back_inserter(outcomes));
    const auto stopped = std::ranges::find_if(outcomes, &Outcome::hit_a_limit);
    if (stopped != outcomes.end()) outcomes.resize(jobs.size(), Outcome{stopped->ending});
  }
  co_return outcomes;
}

Text fault_of(const Part& part, const Text& subject, const Outcome& outcome, const Limits& limits) {
  return say::kPartFailed(quote(part.path), how_it_ended(outcome, limits), subject,
                          quoted_below(outcome.err));
}

Task<std::vector<std::string>> generate(Runner& runner, std::vector<Generation> generations) {
  Limits limits = kPartLimits;
  limits.output = kLargestInput;
  std::vector<std::string> inputs;
  while (inputs.size() < generations.size()) {
    const Part& generator = *generations[inputs.size()].generator;
    std::vector<Job> jobs;
    for (std::size_t i = inputs.size();
         i < generations.size() && generations[i].generator.get() == &generator; ++i) {
      jobs.push_back(FileNames{.output = generations[i].file}.job_for(""));
      jobs.back().arguments = generations[i].arguments;
    }
    std::vector<Outcome> outcomes = co_await run_part(runner, generator, jobs, limits);
    for (Outcome& outcome : outcomes) {
      const Generation& asked = generations[inputs.size()];
      const std::string arguments = quote(joined(asked.arguments, " "));
      FileNames{.output = asked.file}.take_output(outcome);
      if (!outcome.succeeded())
        throw PartFault(fault_of(generator, say::kTheArguments(arguments), outcome, limits));
      if (outcome.out.empty())
        throw PartFault(say::kGeneratedNothing(quote(generator.path), arguments));
      inputs.push_back(std::move(outcome.out));
    }
  }
  co_return inputs;
}

bool has_thrown(const Part& part, const Outcome& outcome) {
  const auto crash = part.program.language->messages.read_crash(outcome);
  return !outcome.succeeded() && crash && !mentions(crash->name, {"Assert"});
}

// A failed assertion is a usual way to refuse an input.
bool Objection::is_ruling() const {
  return outcome.ending == Ending::kExit ||
         (outcome.ending == Ending::kSignal && outcome.code == SIGABRT);
}

std::string Objection::words() const { return quoted_below(outcome.out + "\n" + outcome.err); }

Text Objection::as_fault(const std::string& test) const {
  return is_ruling() && !has_thrown(*validator, outcome)
             ? say::kIllegalTest(quote(validator->path), test, words())
             : fault_of(*validator, say::kTheTest(test), outcome);
}

Task<std::vector<std::optional<Objection>>> validate(Runner& runner,
                                                     const std::vector<Validator>& validators,
                                                     std::vector<Job> jobs) {
  std::vector<std::optional<Objection>> objections(jobs.size());
  for (const Validator& validator : validators) {
    std::vector<Job> own = jobs;
    for (Job& job : own) {
      if (!validator.takes_file) continue;
      job.files["input"] = job.input;
      job.arguments.insert(job.arguments.begin(), "input");
    }
    const std::vector<Outcome> outcomes = co_await run_part(runner, validator.part, std::move(own));
    for (std::size_t i = 0; i < jobs.size(); ++i) {
      const bool is_legal =
          outcomes[i].ending == Ending::kExit && outcomes[i].code == validator.status_if_legal;
      if (!is_legal && !objections[i]) objections[i] = Objection{&validator.part, outcomes[i]};
    }
  }
  co_return objections;
}

}  // namespace gabarito
