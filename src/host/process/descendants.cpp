// Processes come and go while /proc is read, so whatever is missing there is passed over.
#include "host/process/descendants.h"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <sstream>
#include <string>

#include "gabarito/error.h"
#include "host/process/phrases.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

constexpr std::uint64_t kKilobyte = 1024;

fs::path folder_of(pid_t process) { return formatted("/proc/{}", process); }

std::vector<fs::path> entries(const fs::path& folder) {
  std::vector<fs::path> found;
  std::error_code gone;
  for (fs::directory_iterator at(folder, gone); at != fs::directory_iterator();
       at.increment(gone)) {
    found.push_back(at->path());
  }
  return found;
}

// The `stat` file of a process or a thread; see proc(5).
struct Stat {
  explicit Stat(const fs::path& folder) {
    constexpr std::size_t kFirstTime = 11;  // counted from the field after the name
    constexpr std::size_t kResidentPages = 21;
    std::string line;
    std::getline(std::ifstream(folder / "stat"), line, '\0');
    std::istringstream words(line.substr(line.rfind(')') + 1));
    const std::vector<std::string> fields{std::istream_iterator<std::string>(words), {}};
    if (fields.size() <= kResidentPages) return;

    held_up = fields[0] == "R" || fields[0] == "D";
    parent = std::stoi(fields[1]);
    resident = std::stoull(fields[kResidentPages]) * ::sysconf(_SC_PAGESIZE);
    for (std::size_t i = kFirstTime; i < kFirstTime + 4; ++i) {
      seconds += std::stod(fields[i]) / double(::sysconf(_SC_CLK_TCK));
    }
  }

  bool held_up = false;
  pid_t parent = 0;
  std::uint64_t resident = 0;
  double seconds = 0;
};

// The sum of the sizes that follow `label`.
std::uint64_t bytes_in(const fs::path& path, std::string_view label) {
  std::ifstream file(path);
  std::uint64_t bytes = 0;
  for (std::string word; file >> word;) {
    if (std::uint64_t kilobytes = 0; word == label && file >> kilobytes) {
      bytes += kilobytes * kKilobyte;
    }
  }
  return bytes;
}

// Another thread's stack is known by its size, which is the limit on the main one.
std::uint64_t largest_stack(pid_t process) {
  std::uint64_t largest = bytes_in(folder_of(process) / "status", "VmStk:");
  rlimit limit{};
  ::prlimit(process, RLIMIT_STACK, nullptr, &limit);
  std::ifstream file(folder_of(process) / "smaps");
  std::uint64_t size = 0;
  for (std::string word; file >> word;) {
    if (word == "Size:") file >> size;
    if (std::uint64_t used = 0;
        word == "Rss:" && size * kKilobyte == limit.rlim_cur && file >> used) {
      largest = std::max(largest, used * kKilobyte);
    }
  }
  return largest;
}

using Families = std::map<pid_t, std::vector<pid_t>>;

Families all_families() {
  Families children;
  for (const fs::path& folder : entries("/proc")) {
    if (const pid_t process = std::atoi(folder.filename().c_str()); process > 0) {
      children[Stat(folder).parent].push_back(process);
    }
  }
  return children;
}

std::vector<pid_t> listed_children(pid_t process) {
  std::vector<pid_t> children;
  for (const fs::path& thread : entries(folder_of(process) / "task")) {
    std::ifstream file(thread / "children");
    std::copy(std::istream_iterator<pid_t>(file), {}, std::back_inserter(children));
  }
  return children;
}

double seconds(timeval time) { return double(time.tv_sec) + double(time.tv_usec) / 1e6; }

}  // namespace

Kernel Kernel::here() {
  const fs::path self = folder_of(::getpid());
  const auto has = [](const fs::path& path) { return ::access(path.c_str(), R_OK) == 0; };
  if (Stat(self).resident == 0) throw ResourceError(say::kNoProc());
  return {has(self / "task" / self.filename() / "children"), has(self / "smaps_rollup")};
}

Descendants::Descendants(Kernel kernel) : kernel_(kernel) {
  if (::prctl(PR_SET_CHILD_SUBREAPER, 1) != 0) throw ResourceError(say::kNoSubreaper());
  std::signal(SIGCHLD, SIG_DFL);  // were it ignored, children would leave no status
  strangers_ = list();
}

Usage Descendants::measure(std::uint64_t trifle) const {
  const std::vector<pid_t> processes = list();
  Usage total;
  std::uint64_t resident = 0;
  for (const pid_t process : processes) {
    const fs::path folder = folder_of(process);
    const Stat stat(folder);
    total.seconds += stat.seconds;
    total.memory = std::max(total.memory, stat.resident);
    resident += stat.resident;
    total.held_up = total.held_up || stat.held_up ||
                    std::ranges::any_of(entries(folder / "task"), [](const fs::path& thread) {
                      return Stat(thread).held_up;
                    });
  }
  if (processes.size() < 2 || resident <= trifle) return total;
  // Shares of memory take long to find, but count the pages shared after a fork once.
  total.memory = 0;
  const char* const maps = kernel_.sums_memory ? "smaps_rollup" : "smaps";
  for (const pid_t process : processes) total.memory += bytes_in(folder_of(process) / maps, "Pss:");
  return total;
}

std::uint64_t Descendants::stack_bytes() const {
  std::uint64_t largest = 0;
  for (const pid_t process : list()) largest = std::max(largest, largest_stack(process));
  return largest;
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
  Families families = kernel_.lists_children ? Families{} : all_families();
  std::vector<pid_t> found{::getpid()};
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (const pid_t child :
         kernel_.lists_children ? listed_children(found[i]) : families[found[i]]) {
      if (std::ranges::count(strangers_, child) == 0) found.push_back(child);
    }
  }
  found.erase(found.begin());
  return found;
}

}  // namespace gabarito
