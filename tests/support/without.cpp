// Usage: without namespaces|landlock COMMAND...
// Runs a command as on a machine that lacks that, such as Ubuntu 24.04 or an old kernel.
#include <sched.h>
#include <seccomp.h>
#include <unistd.h>

#include <cerrno>
#include <string_view>

int main(int /*count*/, char** words) {
  scmp_filter_ctx filter = ::seccomp_init(SCMP_ACT_ALLOW);
  if (std::string_view(words[1]) == "landlock") {
    ::seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0);
  } else {
    ::seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(clone3), 0);
    for (const int call : {SCMP_SYS(clone), SCMP_SYS(unshare)}) {
      for (const scmp_datum_t flag : {CLONE_NEWUSER, CLONE_NEWNS}) {
        const scmp_arg_cmp asks{0, SCMP_CMP_MASKED_EQ, flag, flag};
        ::seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(EPERM), call, 1, &asks);
      }
    }
  }
  if (::seccomp_load(filter) == 0) ::execvp(words[2], words + 2);
  return 127;
}
