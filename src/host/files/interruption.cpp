#include "host/files/interruption.h"

namespace gabarito {
namespace {

volatile std::sig_atomic_t pending_signal = 0;

void note(int signal) { pending_signal = signal; }

}  // namespace

InterruptionGuard::InterruptionGuard() {
  for (std::size_t i = 0; i < kSignals.size(); ++i) {
    previous_[i] = std::signal(kSignals[i], note);
    if (previous_[i] == SIG_IGN) std::signal(kSignals[i], SIG_IGN);  // as under nohup
  }
}

InterruptionGuard::~InterruptionGuard() {
  for (std::size_t i = 0; i < kSignals.size(); ++i) std::signal(kSignals[i], previous_[i]);
  if (pending_signal != 0) std::raise(pending_signal);
}

void throw_if_interrupted() {
  if (pending_signal != 0) throw Interrupted{};
}

}  // namespace gabarito
