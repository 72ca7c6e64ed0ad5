#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <vector>

#include "gabarito/text.h"
#include "host/process/confinement.h"

namespace gabarito {

// The strongest confinement that works on this machine, found by trying.
class Sandbox {
 public:
  // `secrets` stay out of sight even if they lie among the installed programs.
  explicit Sandbox(std::vector<std::filesystem::path> secrets);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  // Why nothing can be confined here, with the remedy.
  const std::optional<Text>& failure() const { return failure_; }
  // Throws ResourceError with that.
  void require() const;

  // One that lends nothing yet.
  const Confinement& confinement() const { return confinement_; }

 private:
  Confinement confinement_;
  std::optional<Text> failure_;
  mode_t mask_before_;
};

}  // namespace gabarito
