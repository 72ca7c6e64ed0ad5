// Processes come and go while /proc is read, so whatever is missing there is passed over.
#include "process/descendants.h"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>

#include "text/format.h"

namespace gabarito {
namespace {

constexpr std::uint64_t kKilobyte = 1024;

Usage usage_of(pid_t process) {
  // Fields of /proc/PID/stat, counted from the one after the name; see proc(5).
  constexpr std::size_t kFirstTime = 11;
  constexpr std::size_t kResidentPages = 21;
  std::string line;
  std::getline(std::ifstream(formatted("/proc/{}/stat", process)), line, '\0');
  std::istringstream words(line.substr(line.rfind(')') + 1));
  const std::vector<std::string> fields{std::istream_iterator<std::string>(words), {}};
  if (fields.size() <= kResidentPages) return {};

  Usage usage{.memory = std::stoull(fields[kResidentPages]) * ::sysconf(_SC_PAGESIZE)};
  for (std::size_t i = kFirstTime; i < kFirstTime + 4; ++i) {
    usage.seconds += std::stod(fields[i]) / double(::sysconf(_SC_CLK_TCK));
  }
  return usage;
}

// Slower to find than resident memory, but pages shared after a fork count once.
std::uint64_t share_of_memory(pid_t process) {
  std::ifstream file(formatted("/proc/{}/smaps_rollup", process));
  std::uint64_t kilobytes = 0;
  for (std::string word; file >> word && word != "Pss:";) {
  }
  file >> kilobytes;
  return kilobytes * kKilobyte;
}

double seconds(timeval time) { return double(time.tv_sec) + double(time.tv_usec) / 1e6; }

}  // namespace

Descendants::Descendants() {
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::signal(SIGCHLD, SIG_DFL);  // were it ignored, children would leave no status
  strangers_ = list();
}

Usage Descendants::measure() const {
  const std::vector<pid_t> processes = list();
  Usage total;
  for (const pid_t process : processes) {
    const Usage usage = usage_of(process);
    total.seconds += usage.seconds;
    total.memory += processes.size() == 1 ? usage.memory : share_of_memory(process);
  }
  return total;
}

// Parents come first in the list, so by its turn each process is our own child, or gone.
Usage Descendants::kill_all() const {
  Usage total;
  for (std::vector<pid_t> processes; !(processes = list()).empty();) {
    for (const pid_t process : processes) ::kill(process, SIGKILL);
    for (const pid_t process : processes) {
      rusage usage{};
      if (::wait4(process, nullptr, 0, &usage) < 0) continue;
      total.seconds += seconds(usage.ru_utime) + seconds(usage.ru_stime);
      total.memory = std::max(total.memory, usage.ru_maxrss * kKilobyte);
    }
  }
  return total;
}

std::vector<pid_t> Descendants::list() const {
  std::vector<pid_t> found{::getpid()};
  for (std::size_t i = 0; i < found.size(); ++i) {
    std::error_code gone;
    std::filesystem::directory_iterator task(formatted("/proc/{}/task", found[i]), gone);
    for (; task != std::filesystem::directory_iterator(); task.increment(gone)) {
      std::ifstream children(task->path() / "children");
      for (pid_t child = 0; children >> child;) {
        if (std::ranges::count(strangers_, child) == 0) found.push_back(child);
      }
    }
  }
  found.erase(found.begin());
  return found;
}

}  // namespace gabarito
