#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace gabarito {

// Where a coroutine leaves what it returns.
template <class Value>
struct Returned {
  void return_value(Value result) { value.emplace(std::move(result)); }
  Value take() { return std::move(value).value(); }
  std::optional<Value> value;
};

template <>
struct Returned<void> {
  void return_void() {}
  void take() {}
};

// The result of a coroutine: `co_await` gives it, or throws what the coroutine threw. The coroutine
// starts at once, and waits only where a runner cannot block, as in a browser.
//
// GCC 12 destroys twice a lambda or an aggregate that is created inside a co_await expression (its
// bug 99576), so give such an argument a name first.
template <class Value = void>
class [[nodiscard]] Task {
 public:
  struct promise_type : Returned<Value> {
    struct WakeCaller : std::suspend_always {
      std::coroutine_handle<> await_suspend(std::coroutine_handle<promise_type> done) noexcept {
        return done.promise().caller;
      }
    };

    Task get_return_object() { return Task(Handle::from_promise(*this)); }
    std::suspend_never initial_suspend() { return {}; }
    WakeCaller final_suspend() noexcept { return {}; }
    void unhandled_exception() { error = std::current_exception(); }

    std::exception_ptr error;
    std::coroutine_handle<> caller = std::noop_coroutine();
  };

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Task& operator=(Task&&) = delete;
  ~Task() {
    if (handle_) handle_.destroy();
  }

  bool done() const { return handle_.done(); }
  // Of one that is done, as every task is whose runner blocks.
  Value result() {
    if (handle_.promise().error) std::rethrow_exception(handle_.promise().error);
    return handle_.promise().take();
  }

  bool await_ready() const { return done(); }
  void await_suspend(std::coroutine_handle<> caller) { handle_.promise().caller = caller; }
  Value await_resume() { return result(); }

 private:
  using Handle = std::coroutine_handle<promise_type>;
  explicit Task(Handle handle) : handle_(handle) {}

  Handle handle_;
};

}  // namespace gabarito
