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
#include <vector>

#include "text/format.h"

namespace gabarito {
namespace {

// Processes come and go while /proc is read, so whatever is missing there is passed over.
std::vector<pid_t> descendants() {
  std::vector<pid_t> found{::getpid()};
  for (std::size_t i = 0; i < found.size(); ++i) {
    std::error_code gone;
    std::filesystem::directory_iterator task(formatted("/proc/{}/task", found[i]), gone);
    for (; task != std::filesystem::directory_iterator(); task.increment(gone)) {
      std::ifstream children(task->path() / "children");
      found.insert(found.end(), std::istream_iterator<pid_t>(children), {});
    }
  }
  found.erase(found.begin());
  return found;
}

double seconds(timeval time) { return double(time.tv_sec) + double(time.tv_usec) / 1e6; }

}  // namespace

Descendants::Descendants() {
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::signal(SIGCHLD, SIG_DFL);  // were it ignored, children would leave no status
}

Usage Descendants::measure() {
  // Fields of /proc/PID/stat, counted from the one after the name; see proc(5).
  constexpr std::size_t kFirstTime = 11;
  constexpr std::size_t kResidentPages = 21;
  Usage usage;
  for (const pid_t process : descendants()) {
    std::string line;
    std::getline(std::ifstream(formatted("/proc/{}/stat", process)), line, '\0');
    std::istringstream words(line.substr(line.rfind(')') + 1));
    const std::vector<std::string> fields{std::istream_iterator<std::string>(words), {}};
    if (fields.size() <= kResidentPages) continue;
    for (std::size_t i = kFirstTime; i < kFirstTime + 4; ++i) {
      usage.seconds += std::stod(fields[i]) / double(::sysconf(_SC_CLK_TCK));
    }
    usage.memory += std::stoull(fields[kResidentPages]) * ::sysconf(_SC_PAGESIZE);
  }
  return usage;
}

Usage Descendants::kill_all() {
  for (;;) {
    rusage usage{};
    const pid_t reaped = ::wait4(-1, nullptr, WNOHANG, &usage);
    if (reaped < 0) return reaped_;
    if (reaped > 0) {
      reaped_.seconds += seconds(usage.ru_utime) + seconds(usage.ru_stime);
      reaped_.memory = std::max(reaped_.memory, std::uint64_t(usage.ru_maxrss) * 1024);
    } else {
      for (const pid_t process : descendants()) ::kill(process, SIGKILL);
      ::usleep(500);
    }
  }
}

}  // namespace gabarito
