// Landlock, with which a process gives up its own right to files. It needs no privilege and no
// user namespace. See landlock(7).
#pragma once

#include <filesystem>
#include <vector>

#include "system/descriptor.h"

namespace gabarito {

// 0 where the kernel has none, or has it turned off.
int landlock_version();
constexpr int kFirstLandlockWithSignals = 6;

// Only the rights of Landlock's first version are used, so every kernel allows the same.
// system_calls.h closes what that version leaves open.
class Landlock {
 public:
  enum class Access { kRead, kWrite };

  // With `holds_signals`, no signal will reach a process that is not under these rules.
  explicit Landlock(bool holds_signals = false);

  // A file, or a folder with all that is in it but `hidden`. One that is missing is passed over.
  void allow(const std::filesystem::path& path, Access access,
             const std::vector<std::filesystem::path>& hidden = {});

  // Denies all else, for good, to this process and to those that it starts.
  void enforce() const;

 private:
  Descriptor rules_;
};

bool lies_in(const std::filesystem::path& path, const std::filesystem::path& folder);

}  // namespace gabarito
