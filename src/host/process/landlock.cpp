#include "host/process/landlock.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/syscall.h>

#include <algorithm>

#include "host/process/pipe.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

constexpr std::uint64_t kEveryRight = 2 * LANDLOCK_ACCESS_FS_MAKE_SYM - 1;
constexpr std::uint64_t kReadFile = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE;
// No symbolic link, device or socket can be made, so none can mislead whoever clears the folder.
constexpr std::uint64_t kChangeFolder = LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_DIR |
                                        LANDLOCK_ACCESS_FS_REMOVE_FILE |
                                        LANDLOCK_ACCESS_FS_REMOVE_DIR;

// landlock_ruleset_attr as of version 6, which Debian 12's header predates.
struct Denied {
  std::uint64_t files;
  std::uint64_t network;
  std::uint64_t scopes;
};
constexpr std::uint64_t kSignalScope = 2;

}  // namespace

int landlock_version() {
  return std::max(
      0, int(::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION)));
}

Landlock::Landlock(int version, bool holds_signals)
    : moving_(version > 1 ? LANDLOCK_ACCESS_FS_REFER : 0) {
  const Denied denied{kEveryRight | moving_, 0, holds_signals ? kSignalScope : 0};
  rules_ = Descriptor(int(::syscall(SYS_landlock_create_ruleset, &denied, sizeof denied, 0)));
  require_of_kernel(bool(rules_), "landlock_create_ruleset");
}

void Landlock::allow(const fs::path& path, Access access, const std::vector<fs::path>& hidden) {
  std::error_code missing;
  // A rule cannot leave anything out, so the neighbours of what is hidden get a rule each.
  if (const fs::path real = hidden.empty() ? path : fs::canonical(path, missing);
      !missing &&
      std::ranges::any_of(hidden, [&](auto& secret) { return lies_in(secret, real); })) {
    if (std::ranges::count(hidden, real) > 0) return;
    for (const auto& entry : fs::directory_iterator(real, missing)) {
      if (!entry.is_symlink()) allow(entry, access, hidden);
    }
    return;
  }

  const Descriptor place(::open(path.c_str(), O_PATH | O_CLOEXEC));
  if (!place) return;
  const bool writes = access == Access::kWrite;
  landlock_path_beneath_attr rule{kReadFile, place.number()};
  if (writes) rule.allowed_access |= LANDLOCK_ACCESS_FS_WRITE_FILE;
  if (fs::is_directory(path, missing))
    rule.allowed_access |= LANDLOCK_ACCESS_FS_READ_DIR | (writes ? kChangeFolder | moving_ : 0);
  require_of_kernel(
      ::syscall(SYS_landlock_add_rule, rules_.number(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0,
      "landlock_add_rule");
}

void Landlock::enforce() const {
  require_of_kernel(::syscall(SYS_landlock_restrict_self, rules_.number(), 0) == 0,
                    "landlock_restrict_self");
}

bool lies_in(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

}  // namespace gabarito
