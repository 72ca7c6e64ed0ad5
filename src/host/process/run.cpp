#include "host/process/run.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <csignal>
#include <optional>

#include "gabarito/error.h"
#include "host/files/interruption.h"
#include "host/process/phrases.h"
#include "host/process/pipe.h"
#include "host/process/supervisor.h"
#include "library/text/search.h"

namespace gabarito {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;
constexpr std::chrono::milliseconds kCheckEvery{10};

// Our helpers inside a program (languages/*/support) write notes: a line for each sign, with a word
// for its kind and then the detail. One that starts with this will answer SIGURG, about the stack.
constexpr std::string_view kAnswersNote = "ready\n";

void read_notes(std::string_view notes, std::vector<Sign>& signs) {
  constexpr std::array<std::pair<std::string_view, Sign::Kind>, 5> kWords{{
      {"allocation-refused ", Sign::Kind::kAllocationRefused},
      {"stack-overflow ", Sign::Kind::kStackOverflow},
      {"missing-return ", Sign::Kind::kMissingReturn},
      {"opened-file ", Sign::Kind::kOpenedFile},
      {"wanted-file ", Sign::Kind::kWantedFile},
  }};
  for (const std::string_view line : split(notes, "\n")) {
    for (const auto& [word, kind] : kWords) {
      if (line.starts_with(word)) signs.push_back({kind, std::string(line.substr(word.size()))});
    }
  }
}

// Readable once a child has ended. Unlike a pidfd, every kernel has this.
class ChildSignal {
 public:
  ChildSignal() {
    sigset_t child{};
    ::sigaddset(&child, SIGCHLD);
    descriptor_ = Descriptor(::signalfd(-1, &child, SFD_CLOEXEC | SFD_NONBLOCK));
    require_of_kernel(bool(descriptor_), "signalfd");
    ::sigprocmask(SIG_BLOCK, &child, &before_);
  }
  ChildSignal(const ChildSignal&) = delete;
  ChildSignal& operator=(const ChildSignal&) = delete;
  ~ChildSignal() { ::sigprocmask(SIG_SETMASK, &before_, nullptr); }

  int number() const { return descriptor_.number(); }
  void clear() const {
    for (signalfd_siginfo signal{}; ::read(number(), &signal, sizeof signal) > 0;) {
    }
  }

 private:
  Descriptor descriptor_;
  sigset_t before_{};
};

class Watch {
 public:
  Watch(const Starter& starter, int input, const Limits& limits, Kernel kernel)
      : limits_(limits), descendants_(kernel) {
    child_ = starter(
        {input, pipes_[0].theirs.number(), pipes_[1].theirs.number(), pipes_[2].theirs.number()});
    for (Pipe& pipe : pipes_) pipe.theirs = Descriptor();
    // A backstop, should this process fall behind or die.
    const auto seconds = static_cast<rlim_t>(std::ceil(limits.cpu_seconds)) + 1;
    const rlimit backstop{seconds, seconds + 1};
    ::prlimit(child_, RLIMIT_CPU, &backstop, nullptr);
  }

  Outcome finish() {
    while (!has_ended() && !exceeded()) {
      collect(kCheckEvery);
      if (Clock::now() - checked_ >= kCheckEvery) check();
    }
    if (exceeded() == Ending::kMemoryLimit) ask_about_the_stack();

    ::kill(-child_, SIGKILL);  // the whole group at once, which no chain of forks outruns
    note(descendants_.kill_all());
    for (std::size_t i = 0; i < pipes_.size(); ++i) {
      while (pipes_[i].ours) pipes_[i].drain_into(*texts_[i]);
    }
    if (outcome_.ending == Ending::kSignal && outcome_.code == SIGXFSZ) {
      outcome_.ending = Ending::kOutputLimit;
    }
    outcome_.ending = exceeded().value_or(outcome_.ending);
    read_notes(notes_, outcome_.signs);
    return std::move(outcome_);
  }

 private:
  bool has_ended() {
    child_ended_.clear();
    siginfo_t status{};
    require_of_kernel(::waitid(P_PID, child_, &status, WEXITED | WNOHANG | WNOWAIT) == 0, "waitid");
    if (status.si_pid == 0) return false;
    outcome_.ending = status.si_code == CLD_EXITED ? Ending::kExit : Ending::kSignal;
    outcome_.code = status.si_status;
    return true;
  }

  std::optional<Ending> exceeded() const {
    for (const std::string* text : texts_) {
      if (text->size() > limits_.output) return Ending::kOutputLimit;
    }
    if (outcome_.memory > limits_.memory) return Ending::kMemoryLimit;
    if (outcome_.seconds > limits_.cpu_seconds) return Ending::kCpuLimit;
    if (outcome_.seconds + asleep_.count() > limits_.wall_seconds) return Ending::kWallLimit;
    return std::nullopt;
  }

  // Waits for output, or for the end of a child.
  void collect(std::chrono::milliseconds longest) {
    std::array<pollfd, 4> events{{{pipes_[0].ours.number(), POLLIN},
                                  {pipes_[1].ours.number(), POLLIN},
                                  {pipes_[2].ours.number(), POLLIN},
                                  {child_ended_.number(), POLLIN}}};
    ::poll(events.data(), events.size(), int(longest.count()));
    throw_if_interrupted();
    for (std::size_t i = 0; i < pipes_.size(); ++i) {
      if (events[i].revents != 0) pipes_[i].drain_into(*texts_[i]);
    }
  }

  // The wall clock runs only while the program computes or sleeps. A long gap between checks is
  // ours, so it counts for no more than a short one.
  void check() {
    constexpr double kPatience = 60;  // times the wall limit
    const Usage usage = descendants_.measure(limits_.memory / 4);
    note(usage);
    const Seconds gap = std::min<Seconds>(Clock::now() - checked_, 5 * kCheckEvery);
    (usage.held_up ? held_up_ : asleep_) += gap;
    checked_ = Clock::now();
    if (held_up_.count() > kPatience * std::max(limits_.wall_seconds, 1.0)) {
      throw ResourceError(say::kMachineTooBusy());
    }
  }

  // An interpreter keeps its stack to itself. Our helper inside it answers this signal, which
  // others ignore.
  void ask_about_the_stack() {
    if (descendants_.stack_bytes() > limits_.memory / 2) {
      outcome_.signs.push_back({Sign::Kind::kStackOverflow});
    }
    if (!notes_.starts_with(kAnswersNote)) return;
    const std::size_t heard = notes_.size();
    ::kill(child_, SIGURG);
    const auto latest = Clock::now() + std::chrono::seconds(5);
    while (notes_.size() == heard && Clock::now() < latest && !has_ended() &&
           descendants_.measure().memory < 2 * limits_.memory) {
      collect(kCheckEvery);
    }
  }

  void note(const Usage& usage) {
    outcome_.seconds = std::max(outcome_.seconds, usage.seconds);
    outcome_.memory = std::max(outcome_.memory, usage.memory);
  }

  const Limits& limits_;
  Outcome outcome_;
  std::string notes_;
  std::array<std::string*, 3> texts_{&outcome_.out, &outcome_.err, &notes_};
  std::array<Pipe, 3> pipes_;
  ChildSignal child_ended_;
  Descendants descendants_;
  pid_t child_;
  Clock::time_point checked_ = Clock::now();
  Seconds asleep_{};
  Seconds held_up_{};
};

}  // namespace

Outcome run(const Starter& starter, const std::filesystem::path& input, const Limits& limits,
            Kernel kernel) {
  const Descriptor file(::open(input.c_str(), O_RDONLY | O_CLOEXEC));
  require_of_kernel(bool(file), "open");
  const std::array<timespec, 2> long_ago{{{0, 0}, {0, UTIME_OMIT}}};
  if (std::filesystem::is_regular_file(input)) ::futimens(file.number(), long_ago.data());
  Outcome outcome = Watch(starter, file.number(), limits, kernel).finish();

  // Reading through /dev/stdin leaves our offset alone, but not the time of access.
  struct stat status {};
  if (::lseek(file.number(), 0, SEEK_CUR) == 0 && ::fstat(file.number(), &status) == 0 &&
      status.st_atime == 0) {
    outcome.signs.push_back({Sign::Kind::kInputUnread});
  }
  return outcome;
}

Outcome run(const ProcessSetup& setup, const Limits& limits, Kernel kernel) {
  if (setup.confinement) {
    Supervisor supervisor({setup});
    supervisor.begin({}, limits);
    return supervisor.outcome();
  }
  return run([&](const Streams& streams) { return start(setup, streams); }, "/dev/null", limits,
             kernel);
}

}  // namespace gabarito
