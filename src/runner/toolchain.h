#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/runner.h"
#include "process/launch.h"
#include "system/memory.h"

namespace gabarito {

using Words = std::vector<std::string>;

constexpr Limits kToolLimits{60, 120, 2048 * kMegabyte};

// A program that is ready to run. Each run starts in a fresh copy of the build's folder `start`.
struct Runnable {
  Launch launch;
  std::uint64_t runtime_memory = 0;  // allowed on top of the limit
  bool forks = false;                // the launch is that of a ForkServer
  std::string warnings;
  std::vector<Sign> signs;
  std::optional<std::string> short_run_option;  // starts faster, but computes more slowly
  std::function<void()> tune;  // speeds up later runs, from what the first left behind
  std::vector<std::filesystem::path>
      writes;  // files of the workshop that a confined run may change
};

// The compiler found a fault in the program.
struct CompileError {
  Text words;
};

// A folder to build in, and the tools that do it.
class Workshop {
 public:
  // With a confinement, every launch is confined to this folder.
  Workshop(const Program& program, std::filesystem::path folder,
           std::optional<Confinement> confinement);

  // The source's name in the folder: its own, with the extension that the tool wants.
  std::string file_name(std::string_view extension) const;
  // Copies a file of runner/support there, and returns its path.
  std::filesystem::path add_support(std::string_view name) const;

  // The first word is a tool's name. Throws ResourceError if it is not installed.
  Launch launch(Words command) const;
  Outcome run(Words command) const;
  // For a step that no program can make fail.
  Outcome require(Words command) const;
  // A failed step is the program's fault only if the tool said so and the disk has room.
  [[noreturn]] void refuse(const std::string& tool, const Outcome& outcome, bool said_so) const;

  const Program& program;
  const std::filesystem::path folder;
  const std::filesystem::path start = folder / "start";

 private:
  // It grows by each tool's installation, since a program may need its compiler's libraries.
  mutable std::optional<Confinement> confinement_;
};

// A language is a row of this table (process_runner.cpp) and a file.
struct Toolchain {
  Runnable (*build)(const Workshop& workshop);
  std::string_view right_program;  // if this fails to build too, the tools are at fault
};

extern const Toolchain kC;
extern const Toolchain kCpp;
extern const Toolchain kPython;
extern const Toolchain kJava;
extern const Toolchain kJavaScript;

}  // namespace gabarito
