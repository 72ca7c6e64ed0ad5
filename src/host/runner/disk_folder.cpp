#include "host/runner/disk_folder.h"

#include <map>
#include <utility>

#include "gabarito/error.h"
#include "host/files/disk_cache.h"
#include "host/files/files.h"
#include "host/process/bytes.h"
#include "host/process/executable.h"
#include "host/process/machine.h"
#include "host/process/run.h"
#include "host/runner/phrases.h"
#include "library/text/search.h"
#include "program/language.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

// Asked unconfined, and far from any student's file. A tool that does not say will have the chance
// to fail in its own words.
fs::path where_it_really_is(const Toolchain& toolchain, const ProcessSetup& setup) {
  const auto ask = [&](const Words& command, std::string_view label) {
    if (!fs::exists(command.front())) return std::string();
    const Outcome outcome = run({command, "/", setup.environment}, kToolLimits);
    const std::string words = outcome.out + "\n" + outcome.err;
    for (const std::string_view line : split(words, "\n")) {
      if (line.starts_with(label)) return std::string(line.substr(label.size()));
    }
    return std::string();
  };
  const std::string& tool = setup.arguments.front();
  const fs::path said = toolchain.locate == nullptr ? tool : toolchain.locate(tool, ask);
  return fs::canonical(said.is_absolute() && fs::exists(said) ? said : fs::path(tool));
}

void lend_libraries_of(const fs::path& tool, Confinement& confinement) {
  const fs::path prefix = tool.parent_path().parent_path();
  std::error_code missing;
  if (is_installed(tool) || prefix == "/" || fs::equivalent(prefix, environment("HOME"), missing))
    return;
  for (const fs::path& part : fs::directory_iterator(prefix, missing)) {
    const std::string name = part.filename();
    // A compiler's own C library is in a folder such as x86_64-conda-linux-gnu.
    if (is_one_of(name, "bin lib lib64 libexec include conf jre") || name.ends_with("-linux-gnu"))
      confinement.readable.push_back(part);
  }
}

}  // namespace

DiskFolder::DiskFolder(const Program& program, const fs::path& path,
                       std::optional<Confinement> confinement, Cache* cache)
    : BuildFolder(program, path), confinement_(std::move(confinement)), cache_(cache) {
  fs::create_directories(path / "start");
  for (const auto& [name, bytes] : program.beside) {
    for (const char* place : {"", "start/"}) DiskFolder::write(place + name, bytes);
  }
  if (!confinement_) return;
  confinement_->writable.push_back(path);
  const std::string_view own = program.language->toolchain.configuration;
  for (const fs::path& entry : fs::directory_iterator("/etc")) {
    if (!own.empty() && entry.filename().string().starts_with(own))
      confinement_->readable.push_back(entry);
  }
}

void DiskFolder::write(const std::string& name, std::string_view bytes) {
  fs::create_directories(fs::path(path_of(name)).parent_path());
  write_file(path_of(name), bytes);
}

std::string DiskFolder::read(const std::string& name) const { return read_file(path_of(name)); }

Words DiskFolder::list(const std::string& subfolder) const {
  Words names;
  for (const auto& entry : fs::recursive_directory_iterator(path_of(subfolder))) {
    if (fs::is_regular_file(entry.symlink_status()))
      names.push_back(entry.path().lexically_relative(path_of(subfolder)));
  }
  return names;
}

Outcome DiskFolder::run(const Words& command) {
  const ProcessSetup setup = setup_for(command);
  return cache_ != nullptr ? run_or_recall(setup) : gabarito::run(setup, kToolLimits);
}

Files DiskFolder::contents() const {
  Files files;
  for (const std::string& name : list("")) files[name] = read(name);
  return files;
}

// All that a tool's work depends on.
std::string DiskFolder::describe(const ProcessSetup& setup, const Files& files) const {
  const std::string& tool = setup.arguments.front();
  const auto version =
      tool.starts_with(path) ? 0 : fs::last_write_time(tool).time_since_epoch().count();
  return to_bytes(version, files, replaced(joined(setup.arguments, "\n"), path, ""));
}

// No student's file is near, so the tool needs no confinement.
std::optional<std::string> DiskFolder::shared(const Files& sources, const Words& command) {
  const auto kept =
      DiskCache::shared_folder(describe(setup_for(command), sources), [&](const fs::path& draft) {
        DiskFolder({.language = program.language}, draft, std::nullopt).make(sources, command);
      });
  if (kept && confinement_) confinement_->readable.push_back(*kept);
  return kept;
}

// Apart from the student's files, which must not reach the cache.
void DiskFolder::make_once(const Files& sources, const Words& command) {
  DiskCache cache;
  DiskFolder apart({.language = program.language}, path + "-apart", confinement_, &cache);
  apart.make(sources, command);
  for (const auto& [name, bytes] : apart.contents()) write(name, bytes);
  fs::remove_all(apart.path);
}

void DiskFolder::make(const Files& sources, const Words& command) {
  for (const auto& [name, bytes] : sources) write(name, bytes);
  require(command);
}

// A tool's work is what it printed and the files that it wrote. Only a success is kept.
Outcome DiskFolder::run_or_recall(const ProcessSetup& setup) {
  const Files before = contents();
  const std::string key = cache_->key_of({describe(setup, before)});
  Outcome outcome;
  Files written;
  if (const auto known = cache_->find(key)) {
    from_bytes(*known, outcome.out, outcome.err, written);
  } else {
    outcome = gabarito::run(setup, kToolLimits);
    if (!outcome.succeeded()) return outcome;
    written = contents();
    std::erase_if(written, [&](const auto& file) {
      return before.contains(file.first) && before.at(file.first) == file.second;
    });
    cache_->keep(key, to_bytes(outcome.out, outcome.err, written));
  }
  for (const auto& [name, bytes] : written) write(name, bytes);
  for (const std::string& name : list("")) fs::permissions(path_of(name), fs::perms{0755});
  return outcome;
}

void DiskFolder::require_room() const { gabarito::require_room(path); }

ProcessSetup DiskFolder::setup_for(Words command) {
  const bool was_built = command.front().starts_with(path_of(""));
  if (was_built && fs::is_regular_file(fs::symlink_status(command.front())))
    fs::permissions(command.front(), fs::perms{0755});  // a confined linker cannot
  const auto tool = find_executable(command.front());
  if (!tool) throw ResourceError(say::kMissingTool(command.front()));
  command.front() = *tool;

  ProcessSetup setup{std::move(command), path, {{"LC_ALL", "C.UTF-8"}, {"TMPDIR", path}}};
  // These would lend a program what a contest does not, or change a tool's words.
  const std::string ignored =
      formatted("LANGUAGE FORCE_COLOR ONLINE_JUDGE {}", program.language->toolchain.settings);
  for (const std::string_view name : split(ignored, " "))
    setup.environment[std::string(name)] = std::nullopt;
  if (program.online_judge) setup.environment["ONLINE_JUDGE"] = "true";
  if (confinement_ && !was_built) lend_installation(setup);
  setup.confinement = confinement_;
  return setup;
}

// For a tool that is not among the machine's installed programs: the real one behind a version
// manager's script, with its libraries, and nothing else that lies near.
void DiskFolder::lend_installation(ProcessSetup& setup) {
  std::string& tool = setup.arguments.front();
  const fs::path file = fs::canonical(tool);
  const bool is_script = static_bytes(file) == 0;
  if (is_installed(tool) && is_installed(file) && !is_script) return;
  const Toolchain& toolchain = program.language->toolchain;
  static std::map<std::string, fs::path> known;
  if (!known.contains(tool)) known[tool] = where_it_really_is(toolchain, setup);
  const fs::path real = known[tool];
  known[real] = real;
  lend_libraries_of(real, *confinement_);
  tool = is_script && toolchain.keeps_wrapper ? file : real;
  for (const fs::path& program : {real, fs::path(tool)}) {
    if (!is_installed(program)) confinement_->readable.push_back(program);
  }
}

}  // namespace gabarito
