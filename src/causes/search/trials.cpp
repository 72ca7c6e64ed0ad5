#include "causes/search/trials.h"

#include <algorithm>
#include <cstdlib>
#include <deque>

#include "library/system/memory.h"
#include "library/text/format.h"
#include "library/text/search.h"

namespace gabarito {
namespace {

using State = TrialResult::State;
using Queue = std::deque<std::size_t>;

constexpr char kEnd = '\x1E';
constexpr Limits kLimits{3, 6, 512 * kMegabyte};

std::string request(const std::vector<Trial>& trials, const Queue& queue) {
  constexpr std::size_t kEnough = 2 * kMegabyte;
  std::string text;
  for (auto next = queue.begin(); next != queue.end() && text.size() < kEnough; ++next) {
    const auto& [variant, input, fuel, watch_ms, answer] = trials[*next];
    text += formatted("{1}{0}{2}{0}{3}{0}{4}{0}", kEnd, variant, input, fuel, watch_ms);
  }
  return text;
}

std::string take_field(std::string_view& text) {
  const std::string_view field = text.substr(0, text.find(kEnd));
  text.remove_prefix(field.size() + 1);
  return std::string(field);
}

TrialResult take_reply(std::string_view& text) {
  const std::int64_t steps = std::atoll(take_field(text).c_str());
  TrialResult result{steps == -1 ? State::kCrashed : State::kExhausted, 0, take_field(text)};
  if (steps >= 0) result = {State::kFinished, steps, result.output};
  const std::string pairs = take_field(text);
  const auto words = split(pairs, " ");
  for (std::size_t i = 0; i + 1 < words.size(); i += 2) {
    result.weights[std::atoll(words[i].data())] = std::atof(words[i + 1].data());
  }
  return result;
}

}  // namespace

Task<std::vector<TrialResult>> run_trials(Runner& runner, std::size_t build,
                                          const std::vector<Trial>& trials, double deadline) {
  constexpr std::size_t kWorthAProcess = 20;
  std::vector<TrialResult> results(trials.size());
  std::vector<Queue> queues(std::min(runner.width(), 1 + trials.size() / kWorthAProcess));
  for (std::size_t i = 0; i < trials.size(); ++i) queues[i % queues.size()].push_back(i);

  while (std::erase(queues, Queue{}), !queues.empty() && runner.now() < deadline) {
    std::vector<LazyJob> inputs;
    inputs.reserve(queues.size());
    for (const Queue& queue : queues)
      inputs.emplace_back([&] { return Job{request(trials, queue)}; });
    const std::vector<Outcome> outcomes = co_await runner.run(build, inputs, kLimits);
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
      Queue& queue = queues[i];
      std::string_view replies = outcomes[i].out;
      const std::size_t count = std::ranges::count(replies, kEnd) / 3;
      for (std::size_t done = 0; done < count && !queue.empty(); ++done, queue.pop_front()) {
        results[queue.front()] = take_reply(replies);
      }
      if (queue.empty() || (outcomes[i].succeeded() && count > 0)) continue;
      results[queue.front()].state = State::kCrashed;  // and it took the whole run with it
      if (outcomes[i].hit_a_limit()) results[queue.front()].lost_seconds = kLimits.cpu_seconds;
      queue.pop_front();
    }
  }
  co_return results;
}

// Many variants print the same, and a checker takes a process for each output.
Task<std::vector<TrialResult>> judge_trials(const AnswerKey& key, Runner& runner, std::size_t build,
                                            const std::vector<Trial>& trials, double deadline) {
  constexpr std::size_t kAtOnce = 32;
  std::vector<TrialResult> results = co_await run_trials(runner, build, trials, deadline);
  std::map<std::pair<std::string_view, std::string_view>, std::vector<std::size_t>> others;
  for (std::size_t i = 0; i < results.size(); ++i) {
    if (results[i].state != State::kFinished) continue;
    results[i].is_right = same_tokens(results[i].output, trials[i].answer, key.leeway);
    if (key.checker && !results[i].is_right)
      others[{trials[i].input, results[i].output}].push_back(i);
  }
  for (auto next = others.begin(); next != others.end() && runner.now() < deadline;) {
    std::vector<Answered> outputs;
    for (auto one = next; one != others.end() && outputs.size() < kAtOnce; ++one)
      outputs.push_back({one->first.first, one->first.second, trials[one->second[0]].answer});
    const std::vector<Ruling> rulings = co_await key.rule_on(runner, outputs);
    for (const Ruling& ruling : rulings) {
      for (const std::size_t i : next++->second)
        results[i].is_right = ruling.share == 1 && !ruling.fault;
    }
  }
  co_return results;
}

}  // namespace gabarito
