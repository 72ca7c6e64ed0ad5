#include "host/process/bubblewrap.h"

#include <fcntl.h>
#include <grp.h>

#include <algorithm>
#include <cstdio>
#include <map>

#include "gabarito/error.h"
#include "host/process/executable.h"
#include "host/process/landlock.h"
#include "host/process/phrases.h"
#include "host/process/supervisor.h"
#include "host/process/worker.h"
#include "library/system/memory.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

using Words = std::vector<std::string>;

Words scratch_disk(std::uint64_t megabytes) {
  return {"--size", std::to_string(megabytes * kMegabyte), "--perms", "1777", "--tmpfs"};
}

// bubblewrap's options for each place. The map puts a folder before what is mounted inside it.
std::map<fs::path, Words> mounts_for(const Confinement& confinement) {
  std::map<fs::path, Words> mounts{{"/proc", {"--proc"}},
                                   {"/dev", {"--dev"}},
                                   {"/dev/shm", scratch_disk(16)},
                                   {"/tmp", scratch_disk(16)}};
  for (const fs::path& path : installed_paths()) {
    const bool is_link = path.parent_path() == "/" && fs::is_symlink(path);
    if (fs::exists(path))
      mounts[path] =
          is_link ? Words{"--symlink", fs::read_symlink(path)} : Words{"--ro-bind", path};
  }
  if (!confinement.scratch.empty()) mounts[confinement.scratch] = scratch_disk(256);
  for (const fs::path& path : confinement.readable) mounts[path] = {"--ro-bind-try", path};
  for (const fs::path& path : confinement.writable) mounts[path] = {"--bind", path};
  for (const fs::path& path : confinement.hidden) {
    const auto lends = [&](const fs::path& folder) { return lies_in(path, folder); };
    if (is_installed(path) || std::ranges::any_of(confinement.readable, lends)) {
      mounts.emplace(path,
                     fs::is_directory(path) ? scratch_disk(1) : Words{"--ro-bind", "/dev/null"});
    }
  }
  // Left to itself, bubblewrap opens the folders on the way to their owner alone.
  for (const auto& [place, options] : mounts) {
    for (fs::path way = place.parent_path(); way != way.root_path(); way = way.parent_path()) {
      mounts.emplace(way, Words{"--dir"});
    }
  }
  return mounts;
}

// The kernel holds root to no limit on processes, and root owns the devices. So there each sandbox
// takes a user number of its own, far above those of people, and may write as a stranger would.
Words options_for_root(const Confinement& confinement) {
  for (const fs::path& path : confinement.writable) {
    fs::permissions(path, fs::perms::all);
    if (!fs::is_directory(path)) continue;
    for (const auto& entry : fs::recursive_directory_iterator(path)) {
      if (fs::is_directory(entry.symlink_status())) fs::permissions(entry, fs::perms::all);
    }
  }
  return {"--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"};
}

uid_t new_stranger() {
  constexpr uid_t kFirst = 1U << 30U;
  constexpr uid_t kForEachProcess = 128;
  static uid_t count = 0;
  return kFirst + ::getpid() * kForEachProcess + count++ % kForEachProcess;
}

}  // namespace

pid_t start_bubblewrap(const Confinement& confinement, int socket, int complaints) {
  const auto bubblewrap = find_executable("bwrap");
  if (!bubblewrap) throw ResourceError(say::kNoBubblewrap());
  Words command{*bubblewrap};
  const auto add = [&](const Words& words) {
    command.insert(command.end(), words.begin(), words.end());
  };

  add({"--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts", "--as-pid-1",
       "--die-with-parent"});
  add(::geteuid() == 0 ? options_for_root(confinement)
                       : Words{"--unshare-user", "--disable-userns"});
  add({"--clearenv"});
  for (const auto& [place, options] : mounts_for(confinement)) {
    add(options);
    command.push_back(place);
  }
  add({"--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/"});
  // We come in through a descriptor, and so have no name in there.
  add({"/proc/self/fd/0", std::string(kSupervisorWord), std::to_string(new_stranger())});
  const Descriptor self(::open("/proc/self/exe", O_RDONLY | O_CLOEXEC));
  require_of_kernel(bool(self), "open");
  return start({command}, {self.number(), complaints, complaints, socket});
}

// The first process of a sandbox takes no signal from inside, and all others die with it.
void supervise_in_bubblewrap(const std::string& user) try {
  constexpr int kSocket = 3;
  require_of_kernel(::dup3(kStreamNumbers.back(), kSocket, O_CLOEXEC) == kSocket, "dup3");
  ::closefrom(kSocket + 1);
  if (::geteuid() == 0) {
    const uid_t stranger = std::stoul(user);
    require_of_kernel(
        ::setgroups(0, nullptr) == 0 && ::setgid(stranger) == 0 && ::setuid(stranger) == 0,
        "setuid");
  }
  serve_requests(kSocket, supervise());
  ::_exit(0);
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  ::_exit(1);
}

}  // namespace gabarito
