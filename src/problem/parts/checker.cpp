#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "library/text/search.h"
#include "problem/parts/calls.h"
#include "problem/parts/phrases.h"
#include "problem/tokens.h"
#include "program/excerpt.h"
#include "program/language.h"

namespace gabarito {
namespace {

constexpr const char* kFeedback = "judgemessage.txt";

Job job_of(const Checker& checker, const Answered& answered) {
  const auto& [input, output, answer] = answered;
  Job job{.files = {{"input", std::string(input)},
                    {"answer", formatted("{}{}", answer, answer.empty() ? "" : "\n")}},
          .wanted = {kFeedback, "score.txt", "score_multiplier.txt"}};
  (mentions(checker.protocol.arguments, {"output"}) ? job.files["output"] : job.input) = output;
  for (const std::string_view word : split(checker.protocol.arguments, " "))
    job.arguments.emplace_back(word);
  append(job.arguments, checker.flags);
  return job;
}

Ruling ruling_of(const Checker& checker, const Answered& answered, Outcome outcome) {
  constexpr std::size_t kLongestWords = 1000;
  constexpr int kPresentationError = 5;
  constexpr int kTestlibPoints = 7;
  // A failed assertion aborts in some languages, and gives this status in the others.
  if (outcome.ending == Ending::kSignal && outcome.code == SIGABRT &&
      mentions(outcome.err, {": Assertion "})) {
    outcome.ending = Ending::kExit;
    outcome.code = 1;
  }
  const Protocol& protocol = checker.protocol;
  const std::string name = quote(checker.part.path);
  const std::string status = std::to_string(outcome.code);
  const std::string said = outcome.files[kFeedback] + outcome.err;
  Ruling ruling{double(is_one_of(status, protocol.right)),
                std::string(start_of(said.empty() && !protocol.prints_score ? outcome.out : said,
                                     kLongestWords))};
  const bool has_crashed = outcome.ending != Ending::kExit || has_thrown(checker.part, outcome);
  if (outcome.files.size() > 1 || (outcome.code == kTestlibPoints && said.starts_with("points "))) {
    ruling.fault = say::kGivesScores(name);
  } else if (has_crashed || (ruling.share == 0 && !is_one_of(status, protocol.wrong))) {
    outcome.err = said.empty() ? ruling.words : said;
    ruling.fault =
        fault_of(checker.part, say::kTheOutput(quote(start_of(answered.output, 60))), outcome);
  } else if (protocol.prints_score) {
    std::string_view printed = outcome.out;
    const std::string_view score = take_token(printed);
    ruling.share = real_of(score).value_or(-1);
    if (ruling.share < 0 || ruling.share > 1)
      ruling.fault = say::kNoScore(name, quote(start_of(score, 40)), quoted_below(said));
  } else if (outcome.code == kPresentationError && same_tokens(answered.output, answered.answer)) {
    ruling.share = 1;  // here white space alone never fails a program
  }
  return ruling;
}

}  // namespace

std::string key_of(const Checker& checker, const Cache& cache) {
  return cache.key_of(
      {key_of(checker.part, cache), checker.protocol.name, joined(checker.flags, "\n")});
}

Task<std::vector<Ruling>> ask_checker(Runner& runner, const Checker& checker, Cache& cache,
                                      std::vector<Answered> outputs) {
  const std::string own_key = key_of(checker, cache);
  std::vector<Ruling> rulings(outputs.size());
  std::vector<std::pair<std::size_t, std::string>> unknown;  // each one's place and key
  std::vector<Job> jobs;
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    const std::string key =
        cache.key_of({own_key, outputs[i].input, outputs[i].output, outputs[i].answer});
    if (const auto known = cache.find(key)) {
      rulings[i] = {std::atof(known->c_str()), known->substr(known->find('\n') + 1)};
    } else {
      unknown.emplace_back(i, key);
      jobs.push_back(job_of(checker, outputs[i]));
    }
  }

  std::vector<Outcome> outcomes = co_await run_part(runner, checker.part, std::move(jobs));
  for (std::size_t k = 0; k < outcomes.size(); ++k) {
    const auto& [i, key] = unknown[k];
    rulings[i] = ruling_of(checker, outputs[i], std::move(outcomes[k]));
    if (!rulings[i].fault) cache.keep(key, formatted("{}\n{}", rulings[i].share, rulings[i].words));
  }
  co_return rulings;
}

}  // namespace gabarito
