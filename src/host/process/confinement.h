// How a program is confined. Its supervisor gives up all but what the program is lent, once; the
// program then gives up what only the supervisor needs. Where the machine allows it, the two also
// run inside bubblewrap.h.
#pragma once

#include <filesystem>
#include <vector>

namespace gabarito {

struct Confinement {
  int landlock = 0;  // its version; 0 for none
  bool bubblewrap = false;

  // What the program has, besides the machine's installed programs.
  std::vector<std::filesystem::path> readable;
  std::vector<std::filesystem::path> writable;
  std::filesystem::path scratch;  // an empty folder to write in; bubblewrap bounds its size
  // What it does not have, even among those.
  std::vector<std::filesystem::path> hidden;
};

// The machine's installed programs, and of /etc only what compilers and interpreters need.
std::vector<std::filesystem::path> installed_paths();
bool is_installed(const std::filesystem::path& path);

// Each throws ResourceError if the kernel refuses a step.
void confine_supervisor(const Confinement& confinement);
// In a child of that supervisor.
void confine_program(const Confinement& confinement);

}  // namespace gabarito
