#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <string>
#include <utility>

#include "judge/judge.h"
#include "languages/list.h"
#include "problem/answer_key.h"
#include "problems/list.h"

namespace gabarito::test {

inline const Problem& named(std::string_view name) {
  return **std::ranges::find(all_problems(), name, &Problem::name);
}

inline const AnswerKey& key_of(std::string_view name) {
  static std::map<std::string_view, AnswerKey> keys;
  if (!keys.contains(name)) keys[named(name).name] = answer_key_of(named(name));
  return keys[name];
}

inline Outcome printing(const std::string& text) { return {.out = text + "\n"}; }
inline Outcome printing(std::int64_t number) { return printing(std::to_string(number)); }

// The answer to dice-any, whose input starts with the count.
inline std::int64_t six_times_count(const std::string& input) { return 6 * std::stoi(input); }

// A program is a function here, and every run takes a millisecond.
class FakeRunner : public Runner {
 public:
  using Behaviour = std::function<Outcome(const std::string& input, const Program& program)>;
  explicit FakeRunner(Behaviour behaviour, std::size_t width = 2)
      : behaviour_(std::move(behaviour)), width_(width) {}

  Task<Build> build(const Program& program) override {
    co_await Turn(*this);
    programs.push_back(program);
    if (!compiles(program)) co_return Build{.words = verbatim("error")};
    co_return Build{programs.size() - 1, verbatim(warnings)};
  }

  void expect(const std::vector<Program>& next) override {
    expected.insert(expected.end(), next.begin(), next.end());
  }

  Task<std::vector<Outcome>> run(std::size_t build, const std::vector<LazyJob>& inputs,
                                 const Limits& limits) override {
    co_await Turn(*this);
    batch_size = inputs.size();
    seconds_allowed = limits.cpu_seconds;
    std::vector<Outcome> outcomes;
    for (std::size_t wanted = inputs.size(); outcomes.size() < wanted; ++runs) {
      job = inputs[outcomes.size()]();
      outcomes.push_back(behaviour_(job.input, programs[build]));
      if (!outcomes.back().succeeded()) wanted = std::min(wanted, outcomes.size() + width_ - 1);
    }
    co_return outcomes;
  }

  template <class Value>
  Value finish(Task<Value> task) {
    while (!task.done()) std::exchange(waiting_, nullptr).resume();
    return task.result();
  }

  std::size_t width() const override { return width_; }
  double now() override { return runs / 1000.0; }

  std::function<bool(const Program&)> compiles = [](const Program&) { return true; };
  std::string warnings;
  std::vector<Program> programs;
  std::vector<Program> expected;
  Job job;  // the one that is being run
  std::size_t batch_size = 0;
  double seconds_allowed = 0;
  int runs = 0;
  bool blocks = true;  // or else a task waits at each request, as in the page

 private:
  struct Turn : std::suspend_always {
    explicit Turn(FakeRunner& runner) : runner(runner) {}
    bool await_ready() const { return runner.blocks; }
    void await_suspend(std::coroutine_handle<> task) { runner.waiting_ = task; }
    FakeRunner& runner;
  };

  std::coroutine_handle<> waiting_;
  Behaviour behaviour_;
  std::size_t width_;
};

inline Submission submission(const std::string& file_name, std::string_view source = "") {
  TextSource file(source);
  return {file_name, file, {1, 256U << 20U}};
}

inline Judgement judged(std::string_view problem, FakeRunner& runner,
                        Submission program = submission("a.cpp"), JudgeOptions options = {}) {
  return runner.finish(judge(key_of(problem), std::move(program), runner, std::move(options)));
}

inline const Cause* mistake_of(const Judgement& judgement) {
  return judgement.find(Cause::Kind::kMistake);
}

// The verdict, and the ids of the hints.
inline std::string hints_of(const Judgement& judgement) {
  std::string ids(to_string(judgement.verdict));
  for (const Cause& cause : judgement.causes)
    ids += cause.is_hint() ? formatted(" {}", cause.rule) : "";
  return ids;
}

}  // namespace gabarito::test
