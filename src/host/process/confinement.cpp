#include "host/process/confinement.h"

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "host/process/landlock.h"
#include "host/process/pipe.h"
#include "host/process/system_calls.h"
#include "library/system/memory.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

using Access = Landlock::Access;

constexpr std::array kInstalled{"/usr",   "/bin",   "/sbin",      "/lib",
                                "/lib32", "/lib64", "/nix/store", "/snap"};

bool supervisor_is_confined = false;

void hold_to(decltype(RLIMIT_NPROC) resource, rlim_t most) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min(most, limit.rlim_max);
  require_of_kernel(::setrlimit(resource, &limit) == 0, "setrlimit");
}

// Outside bubblewrap, all of the user's other threads count against the limit.
rlim_t most_threads(const Confinement& confinement) {
  struct sysinfo machine {};
  ::sysinfo(&machine);
  return confinement.bubblewrap ? 256 : 1024 + machine.procs;
}

void drop_privileges() {
  __user_cap_header_struct self{_LINUX_CAPABILITY_VERSION_3};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  require_of_kernel(::syscall(SYS_capset, &self, none.data()) == 0, "capset");
  require_of_kernel(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0, "prctl");
  require_of_kernel(::prctl(PR_SET_DUMPABLE, 0) == 0, "prctl");  // so that nothing can look into it
}

void keep_only_lent_files(const Confinement& confinement) {
  Landlock rules(confinement.landlock);
  for (const auto& paths : {installed_paths(), confinement.readable}) {
    for (const fs::path& path : paths) rules.allow(path, Access::kRead, confinement.hidden);
  }
  for (const char* path : {"/proc", "/sys/devices/system/cpu", "/dev/random", "/dev/urandom"})
    rules.allow(path, Access::kRead);
  std::vector<fs::path> writable = confinement.writable;
  writable.insert(writable.end(), {confinement.scratch, "/dev/null", "/dev/zero"});
  if (confinement.bubblewrap) writable.insert(writable.end(), {"/tmp", "/dev/shm"});  // its own
  for (const fs::path& path : writable) rules.allow(path, Access::kWrite);
  rules.enforce();
}

// These rules come on top of the supervisor's, so they grant nothing new.
void hide_other_processes(const Confinement& confinement) {
  Landlock rules(confinement.landlock, confinement.landlock >= kFirstLandlockWithSignals);
  for (const auto& paths : {confinement.readable, confinement.writable}) {
    for (const fs::path& path : paths) rules.allow(path, Access::kWrite);
  }
  rules.allow(confinement.scratch, Access::kWrite);
  for (const char* path : kInstalled) rules.allow(path, Access::kRead);
  for (const char* path : {"/etc", "/sys", "/dev", "/proc/self", "/proc/cpuinfo", "/proc/meminfo",
                           "/proc/stat", "/proc/sys/vm"})
    rules.allow(path, Access::kWrite);
  rules.enforce();
}

}  // namespace

std::vector<fs::path> installed_paths() {
  std::vector<fs::path> paths(kInstalled.begin(), kInstalled.end());
  paths.insert(paths.end(), {"/etc/alternatives", "/etc/ld.so.cache", "/etc/ld.so.conf",
                             "/etc/ld.so.conf.d", "/etc/ssl/openssl.cnf", "/etc/crypto-policies"});
  return paths;
}

bool is_installed(const fs::path& path) {
  return std::ranges::any_of(kInstalled, [&](const char* folder) { return lies_in(path, folder); });
}

void confine_supervisor(const Confinement& confinement) {
  if (supervisor_is_confined) return;
  if (confinement.landlock == 0 && !confinement.bubblewrap)
    throw std::logic_error("a confinement with nothing to hold files");
  hold_to(RLIMIT_NPROC, most_threads(confinement));
  hold_to(RLIMIT_FSIZE, 128 * kMegabyte);
  ::clearenv();
  ::setenv("PATH", "/usr/local/bin:/usr/bin:/bin", 1);
  ::setenv("USER", "student", 1);
  drop_privileges();
  if (confinement.landlock > 0) keep_only_lent_files(confinement);
  allow_only_usual_calls();
  supervisor_is_confined = true;
}

void confine_program(const Confinement& confinement) {
  if (!supervisor_is_confined) throw std::logic_error("a confined process outside its supervisor");
  if (!confinement.bubblewrap) hide_other_processes(confinement);
  deny_supervisors_calls(!confinement.bubblewrap &&
                         confinement.landlock < kFirstLandlockWithSignals);
}

}  // namespace gabarito
