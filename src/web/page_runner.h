#pragma once

#include "program/runner.h"
#include "web/calls.h"

namespace gabarito::web {

// The runner of a page, which cannot block. A task that asks it for work stays suspended while the
// page does that work (web/src/run/runner.ts), and goes on when it is given the reply.
class PageRunner : public Runner {
 public:
  PageRunner(std::size_t width, double now) : width_(width), now_(now) {}

  Task<Build> build(const Program& program) override;
  Task<std::vector<Outcome>> run(std::size_t build, const std::vector<LazyJob>& jobs,
                                 const Limits& limits) override;
  std::size_t width() const override { return width_; }
  double now() override { return now_; }

  // Suspends the task until the page has had its turn.
  auto wait() {
    struct Wait : std::suspend_always {
      explicit Wait(std::coroutine_handle<>& waiting) : waiting(waiting) {}
      void await_suspend(std::coroutine_handle<> task) { waiting = task; }
      std::coroutine_handle<>& waiting;
    };
    return Wait(waiting_);
  }

  // What the task waits for: {"build": …}, {"run": …} or nothing.
  Json take_request() { return std::exchange(request_, Json::object()); }
  void resume(const Json& reply);

 private:
  std::size_t width_;
  double now_;
  Json request_ = Json::object();
  const Json* reply_ = nullptr;
  std::coroutine_handle<> waiting_;
};

}  // namespace gabarito::web
