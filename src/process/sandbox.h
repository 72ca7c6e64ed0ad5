// Confinement, with bubblewrap. Inside there is no network, no process from outside, and of the
// machine's files only its installed programs and what a Confinement lends.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "process/launch.h"

namespace gabarito {

// A folder of bounded size in each sandbox, for its runs to work in.
constexpr std::string_view kScratch = "/scratch";

// The wish to confine, and the proof that this machine can.
class Sandbox {
 public:
  // `secrets` stay out of sight even if they lie among the installed programs. Throws
  // ResourceError, with the cause, where nothing can be confined.
  explicit Sandbox(std::vector<std::filesystem::path> secrets);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  // One that lends nothing yet.
  Confinement confinement() const { return {.hidden = secrets_}; }

 private:
  std::vector<std::filesystem::path> secrets_;
  mode_t mask_before_;
};

// Whether every sandbox has this file.
bool is_installed(const std::filesystem::path& path);

// Starts this same program as the first process of a new sandbox, with kKeeperWord.
pid_t start_sandbox(const Confinement& confinement, int socket, int complaints);

constexpr std::string_view kKeeperWord = "--keep-sandbox";
// What it then does, given the word that follows: the user that root becomes.
[[noreturn]] void keep_sandbox(const std::string& user);

}  // namespace gabarito
