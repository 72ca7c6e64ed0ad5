#pragma once

#include <variant>

#include "judge/runner.h"

namespace gabarito {

// Lets a plain function make several requests of a runner that cannot block. When it is started
// again, it gets the answers that it had before, and so comes to where it had stopped.
class Replay : public Runner {
 public:
  explicit Replay(Runner& runner) : runner_(runner) {}

  // `work` must ask the same each time, and so change no state before its last request.
  template <class Work>
  auto step(const Work& work) {
    next_ = 0;
    auto result = work();
    forget();
    return result;
  }
  void forget() { answers_.clear(); }

  Build build(const Program& program) override {
    return recall<Build>([&] { return runner_.build(program); });
  }
  std::vector<Outcome> run(std::size_t build, const std::vector<Input>& inputs,
                           const Limits& limits) override {
    return recall<std::vector<Outcome>>([&] { return runner_.run(build, inputs, limits); });
  }
  double now() override {
    return recall<double>([&] { return runner_.now(); });
  }
  std::size_t width() const override { return runner_.width(); }

 private:
  template <class Answer, class Ask>
  Answer recall(const Ask& ask) {
    if (next_ == answers_.size()) answers_.emplace_back(ask());
    return std::get<Answer>(answers_[next_++]);
  }

  Runner& runner_;
  std::vector<std::variant<Build, std::vector<Outcome>, double>> answers_;
  std::size_t next_ = 0;
};

}  // namespace gabarito
