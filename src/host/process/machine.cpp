#include "host/process/machine.h"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <string>

#include "gabarito/error.h"
#include "host/files/files.h"
#include "host/process/phrases.h"
#include "library/system/memory.h"
#include "library/text/search.h"

namespace gabarito {
namespace {

// Of processes that the kernel has killed for want of memory.
std::uint64_t count_kills() {
  std::ifstream file("/proc/vmstat");
  std::uint64_t count = 0;
  for (std::string name; file >> name >> count;) {
    if (name == "oom_kill") return count;
  }
  return 0;
}

// The ceiling that ulimit has set, which this process cannot raise.
std::uint64_t hard_limit(decltype(RLIMIT_STACK) resource) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  return limit.rlim_max;
}

}  // namespace

Machine::Machine() : kills_before_(count_kills()) {}

std::uint64_t Machine::memory() { return ::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE); }

void Machine::rule_out(const Outcome& outcome, const Limits& limits) const {
  if (outcome.succeeded()) return;
  const auto died_of = [&](int signal) {
    return outcome.ending == Ending::kSignal && outcome.code == signal;
  };
  const auto blame = [](bool guilty, const char* option) {
    if (guilty) throw ResourceError(say::kUlimit(option));
  };
  if (died_of(SIGKILL) && count_kills() > kills_before_) throw ResourceError(say::kMachineMemory());

  const std::uint64_t stack = hard_limit(RLIMIT_STACK);
  blame(died_of(SIGSEGV) && stack < limits.memory && outcome.memory > stack / 10 * 9, "-s");
  blame((died_of(SIGKILL) || died_of(SIGXCPU)) &&
            double(hard_limit(RLIMIT_CPU)) < outcome.seconds + 1,
        "-t");
  blame(outcome.ending == Ending::kOutputLimit && outcome.code == SIGXFSZ &&
            hard_limit(RLIMIT_FSIZE) < kOutputLimit,
        "-f");
  // Runtimes reserve far more than they use, and each fails in its own way when they cannot.
  const std::uint64_t reserved = 4 * limits.memory + 1024 * kMegabyte;
  const bool may_lack_memory =
      outcome.ending == Ending::kSignal ||
      find_sign(outcome.signs, Sign::Kind::kAllocationRefused) != nullptr ||
      mentions(outcome.out + outcome.err, {"memory", "Memory", "thread", "alloc", "reserve"});
  blame(may_lack_memory && hard_limit(RLIMIT_AS) < reserved, "-v");
  blame(may_lack_memory && hard_limit(RLIMIT_DATA) < reserved, "-d");
}

// Writing is the one test that also meets a quota.
void require_room(const std::filesystem::path& folder) {
  write_file(folder / "room", std::string(8 * kMegabyte, ' '));
  std::filesystem::remove(folder / "room");
}

}  // namespace gabarito
