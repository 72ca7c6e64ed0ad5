#pragma once

#include <array>
#include <csignal>

namespace gabarito {

// Thrown in place of dying, so that children are killed and temporary files removed on the way out.
struct Interrupted {};

// While one of these lives, Ctrl-C and its kin are only noted. Its destructor then delivers the
// signal, so the shell still sees the program die of it.
class InterruptionGuard {
 public:
  InterruptionGuard();
  InterruptionGuard(const InterruptionGuard&) = delete;
  InterruptionGuard& operator=(const InterruptionGuard&) = delete;
  ~InterruptionGuard();

 private:
  static constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
  std::array<void (*)(int), kSignals.size()> previous_{};
};

void throw_if_interrupted();

}  // namespace gabarito
