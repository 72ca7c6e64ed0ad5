#include "host/process/sandbox.h"

#include <sys/stat.h>

#include "gabarito/error.h"
#include "host/process/executable.h"
#include "host/process/landlock.h"
#include "host/process/phrases.h"
#include "host/process/run.h"
#include "library/system/environment.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

std::optional<Text> failure_of(const Confinement& confinement) try {
  const Outcome outcome =
      run({.arguments = {"/bin/sh", "-c", ""}, .folder = "/", .confinement = confinement},
          {60, 60, 1024 * kMegabyte});
  return outcome.succeeded() ? std::nullopt : std::optional(verbatim(outcome.err));
} catch (const ResourceError& error) {
  return error.message();
}

}  // namespace

// In bubblewrap root becomes another user, who must be able to read what root writes for it. All of
// that is in a private folder.
Sandbox::Sandbox(std::vector<fs::path> secrets)
    : confinement_{.landlock = landlock_version(), .bubblewrap = true}, mask_before_(::umask(022)) {
  if (::geteuid() != 0) ::umask(mask_before_);
  // gabarito itself would tell a program the answers.
  secrets.insert(secrets.end(), {"/proc/self/exe", temporary_folder()});
  if (const auto installed = find_executable("gabarito")) secrets.push_back(*installed);
  for (const fs::path& path : secrets) {
    std::error_code unnamed;  // a pipe, say
    if (const fs::path real = fs::canonical(path, unnamed); !unnamed)
      confinement_.hidden.push_back(real);
  }

  const std::optional<Text> bubblewrap = failure_of(confinement_);
  if (!bubblewrap) return;
  confinement_.bubblewrap = false;
  const auto landlock = confinement_.landlock == 0 ? say::kNoLandlock() : failure_of(confinement_);
  if (landlock) failure_ = say::kCannotConfine(*landlock, *bubblewrap);
}

Sandbox::~Sandbox() { ::umask(mask_before_); }

void Sandbox::require() const {
  if (failure_) throw ResourceError(say::kOrNoSandbox(*failure_));
}

}  // namespace gabarito
