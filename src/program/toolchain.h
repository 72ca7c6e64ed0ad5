// How a language builds a program with the machine's own tools. The page has tools of its own.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "program/runner.h"
#include "program/source_file.h"

namespace gabarito {

constexpr Limits kToolLimits{60, 120, 2048 * kMegabyte};

// A program that is ready to run. Each run starts in a fresh copy of the build's folder `start`.
struct BuiltProgram {
  Words command;
  std::map<std::string, std::string> environment;
  std::uint64_t runtime_memory = 0;  // allowed on top of the limit
  std::uint64_t stack = 0;           // in bytes; 0 for as much as the memory allows
  bool forks = false;                // the command is a server (host/process/fork_server.h)
  std::string warnings;
  std::vector<Sign> signs;
  std::optional<std::string> short_run_option;  // starts faster, but computes more slowly
  std::function<void()> tune;  // speeds up later runs, from what the first left behind
  Words writes;                // files of the build that a confined run may change
};

// The compiler found a fault in the program.
struct CompileError {
  Text words;
};

// A folder to build in, and the tools that do it. Names are relative to it.
class BuildFolder {
 public:
  BuildFolder(Program program, std::string path)
      : program(std::move(program)), path(std::move(path)) {}
  virtual ~BuildFolder() = default;

  virtual void write(const std::string& name, std::string_view bytes) = 0;
  virtual std::string read(const std::string& name) const = 0;
  // The files in it, at any depth.
  virtual Words list(const std::string& subfolder) const = 0;
  // The first word is a tool's name. Throws ResourceError if it is not installed.
  virtual Outcome run(const Words& command) = 0;
  // A folder in which the command has worked on these files, once for all builds. Tools may read
  // it. None if there is nowhere to keep it.
  virtual std::optional<std::string> shared(const Files& sources, const Words& command) = 0;
  // Brings here what the command makes of these files, which is the same for every program.
  virtual void make_once(const Files& sources, const Words& command) = 0;
  // Throws ResourceError if the disk is full, or nearly.
  virtual void require_room() const = 0;

  // The source's own name, with the extension that the tool wants.
  std::string file_name(std::string_view extension) const;
  std::string path_of(const std::string& name) const { return path + "/" + name; }
  void write_all(std::span<const SourceFile> files);
  // For a step that no program can make fail.
  Outcome require(const Words& command);
  // A failed step is the program's fault only if the tool said so and the disk has room.
  [[noreturn]] void refuse(const std::string& tool, const Outcome& outcome, bool said_so) const;

  const Program program;
  const std::string path;
};

struct Toolchain {
  // What a build for Purpose::kFaultCheck adds to the judged run's own report.
  enum class Checks { kNone, kMemory, kAll };

  BuiltProgram (*build)(BuildFolder& folder);
  std::string_view right_program;  // if this fails to build too, the tools are at fault
  // Asks the tool at this path where it really is, behind a version manager's script.
  std::string (*locate)(
      const std::string& tool,
      const std::function<std::string(const Words&, std::string_view label)>& ask);
  bool keeps_wrapper = false;      // that script is still run, for the options that it may add
  std::string_view settings;       // variables of the environment that would change its work
  std::string_view configuration;  // how the names start of what it reads in /etc
  Checks checks = Checks::kNone;
  Purpose check_of_accepted = Purpose::kFaultCheck;
  std::string_view missing_return_warning;  // if set, such a function is undefined behaviour
  bool main_gives_status = false;
};

}  // namespace gabarito
