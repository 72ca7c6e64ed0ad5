// Landlock, with which a process gives up its own right to files. It needs no privilege and no
// user namespace. See landlock(7).
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "library/system/descriptor.h"

namespace gabarito {

// 0 where the kernel has none, or has it turned off.
int landlock_version();
constexpr int kFirstLandlockWithSignals = 6;

// Only what Landlock's first version can deny is denied here, and system_calls.h closes the rest.
class Landlock {
 public:
  enum class Access { kRead, kWrite };

  // With `holds_signals`, no signal will reach a process that is not under these rules.
  explicit Landlock(int version, bool holds_signals = false);

  // A file, or a folder with all that is in it but `hidden`. One that is missing is passed over.
  void allow(const std::filesystem::path& path, Access access,
             const std::vector<std::filesystem::path>& hidden = {});

  // Denies all else, for good, to this process and to those that it starts.
  void enforce() const;

 private:
  std::uint64_t moving_;  // the right to move a file between folders, from version 2
  Descriptor rules_;
};

bool lies_in(const std::filesystem::path& path, const std::filesystem::path& folder);

}  // namespace gabarito
