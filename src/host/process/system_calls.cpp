#include "host/process/system_calls.h"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "host/process/pipe.h"
#include "library/text/search.h"

namespace gabarito {
namespace {

constexpr std::string_view kUsualCalls =
    // Memory.
    "brk mmap mmap2 munmap mremap mprotect madvise mincore msync membarrier memfd_create "
    // Descriptors.
    "read readv pread64 preadv write writev pwrite64 pwritev lseek _llseek sendfile splice "
    "copy_file_range ftruncate fsync fdatasync fadvise64 close close_range dup dup2 dup3 pipe "
    "pipe2 poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait "
    "eventfd2 signalfd4 sendto sendmsg recvfrom recvmsg shutdown getsockname getpeername "
    "getsockopt setsockopt "
    // Files.
    "creat access faccessat faccessat2 stat lstat fstat newfstatat stat64 lstat64 fstat64 "
    "fstatat64 statx statfs fstatfs readlink readlinkat getdents getdents64 getcwd chdir fchdir "
    "mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 link linkat umask fchmod "
    "utimensat "
    // Processes and threads.
    "fork vfork execve exit exit_group wait4 waitid setsid setpgid prctl arch_prctl personality "
    "futex rseq set_robust_list set_tid_address sched_yield sched_getaffinity sched_getparam "
    "sched_getscheduler sched_get_priority_min sched_get_priority_max getpriority getrlimit "
    "setrlimit prlimit64 getrusage getpid getppid gettid getpgrp getpgid getsid getuid geteuid "
    "getgid getegid getresuid getresgid getgroups capget "
    // Signals and clocks.
    "kill tgkill rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend "
    "rt_sigtimedwait sigaltstack restart_syscall pause alarm getitimer setitimer timer_create "
    "timer_settime timer_gettime timer_delete timerfd_create timerfd_settime nanosleep "
    "clock_nanosleep clock_gettime clock_getres gettimeofday time times "
    // The machine, and further confinement.
    "uname sysinfo getcpu getrandom seccomp landlock_create_ruleset landlock_add_rule "
    "landlock_restrict_self";

class Filter {
 public:
  // The rules are exceptions to `otherwise`.
  Filter(std::uint32_t otherwise, std::uint32_t exception)
      : rules_(::seccomp_init(otherwise), ::seccomp_release), exception_(exception) {}

  // A call that this kind of processor lacks is passed over.
  void except(std::string_view calls, const std::vector<scmp_arg_cmp>& conditions = {},
              std::optional<std::uint32_t> action = {}) {
    for (const std::string_view call : split(calls, " ")) {
      const int number = ::seccomp_syscall_resolve_name(std::string(call).c_str());
      if (number < 0) continue;
      require(::seccomp_rule_add_array(rules_.get(), action.value_or(exception_), number,
                                       conditions.size(), conditions.data()));
    }
  }

  void enforce() const { require(::seccomp_load(rules_.get())); }

 private:
  static void require(int result) {
    errno = -result;
    require_of_kernel(result == 0, "seccomp");
  }

  std::unique_ptr<void, decltype(&::seccomp_release)> rules_;
  std::uint32_t exception_;
};

scmp_arg_cmp bits(unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

}  // namespace

// The rest seem not to exist, which makes a library fall back on an older call.
void allow_only_usual_calls() {
  Filter allowed(SCMP_ACT_ERRNO(ENOSYS), SCMP_ACT_ALLOW);
  allowed.except(kUsualCalls);
  // These do nothing and succeed, since a copy of a file ends with one.
  allowed.except("chmod fchmodat", {}, SCMP_ACT_ERRNO(0));
  allowed.except("clone", {bits(0, CLONE_NEWUSER, 0)});
  // A datagram could be sent to any socket that has a name.
  allowed.except("socketpair", {bits(1, 0xF, SOCK_STREAM)});
  // Landlock would let a file be emptied by opening it to read.
  for (const auto& [call, flags] : {std::pair{"open", 1U}, {"openat", 2U}}) {
    allowed.except(call, {bits(flags, O_TRUNC, 0)});
    for (const int mode : {O_WRONLY, O_RDWR})
      allowed.except(call, {bits(flags, O_TRUNC | O_ACCMODE, O_TRUNC | mode)});
  }
  for (const scmp_datum_t request : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX})
    allowed.except("ioctl", {{1, SCMP_CMP_EQ, request}});
  // Not F_SETOWN, which has signals sent to any process.
  for (const scmp_datum_t command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL})
    allowed.except("fcntl fcntl64", {{1, SCMP_CMP_EQ, command}});
  allowed.enforce();
}

void deny_supervisors_calls(bool holds_signals) {
  Filter denied(SCMP_ACT_ALLOW, SCMP_ACT_ERRNO(EPERM));
  denied.except("fchmod utimensat", {}, SCMP_ACT_ERRNO(0));
  denied.except("prlimit64", {{0, SCMP_CMP_NE, 0}});
  if (holds_signals) denied.except("kill tgkill", {{0, SCMP_CMP_NE, scmp_datum_t(::getpid())}});
  denied.enforce();
}

}  // namespace gabarito
