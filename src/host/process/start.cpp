#include "host/process/start.h"

#include <fcntl.h>
#include <malloc.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>

#include "gabarito/error.h"
#include "host/process/phrases.h"
#include "host/process/pipe.h"
#include "library/system/failure.h"
#include "library/system/memory.h"

namespace gabarito {
namespace {

void set_limit(decltype(RLIMIT_STACK) resource, rlim_t value) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  ::setrlimit(resource, &limit);
}

// In the child. Returns only if it cannot start. Memory is watched, not limited: a limit on address
// space kills the JVM, and turns every other shortage into a crash.
void become(const ProcessSetup& setup, char* const* arguments, const Streams& streams) {
  ::setsid();
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_DFL);
  const sigset_t none{};
  ::sigprocmask(SIG_SETMASK, &none, nullptr);

  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_FSIZE, 1024 * kMegabyte);
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA, RLIMIT_CPU, RLIMIT_NOFILE}) {
    set_limit(resource, resource == RLIMIT_NOFILE ? 1024 : RLIM_INFINITY);
  }
  if (setup.stack > 0) set_limit(RLIMIT_STACK, setup.stack);

  for (const auto& [name, value] : setup.environment) {
    value ? ::setenv(name.c_str(), value->c_str(), 1) : ::unsetenv(name.c_str());
  }
  if (setup.confinement) {
    confine_program(*setup.confinement);
    // A file that the user's shell left open would stay open to the program.
    if (!setup.confinement->bubblewrap && ::close_range(3, ~0U, CLOSE_RANGE_CLOEXEC) != 0) return;
  }
  for (std::size_t i = 0; i < streams.size(); ++i) {
    if (::dup2(streams[i], kStreamNumbers[i]) < 0) return;
  }
  if (::chdir(setup.folder.c_str()) == 0) ::execv(arguments[0], arguments);
}

}  // namespace

pid_t start(const ProcessSetup& setup, const Streams& streams) {
  std::vector<std::string> words = setup.arguments;
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });

  Pipe failure;
  ::malloc_trim(0);  // a child's peak memory starts from what it inherits
  const pid_t child = ::fork();
  require_of_kernel(child >= 0, "fork");
  if (child == 0) {
    char error = EPERM;
    try {
      become(setup, arguments.data(), streams);
      error = static_cast<char>(errno);
    } catch (const std::exception&) {  // the rest of the stack is the parent's to unwind
    }
    ::_exit(::write(failure.theirs.number(), &error, 1) == 1 ? 127 : 126);
  }
  failure.theirs = Descriptor();
  std::string error;
  failure.drain_into(error);
  if (!error.empty()) throw ResourceError(say::kCannotRun(quote(words[0]), reason(error[0])));
  return child;
}

}  // namespace gabarito
