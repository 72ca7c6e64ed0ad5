#include "host/files/publish.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <optional>
#include <vector>

#include "gabarito/error.h"
#include "host/files/files.h"
#include "host/files/phrases.h"
#include "library/system/descriptor.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

fs::path folder_of(const fs::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

std::vector<fs::path> names_in(const fs::path& folder) {
  std::vector<fs::path> names;
  for (const auto& entry : fs::directory_iterator(folder)) names.push_back(entry.path().filename());
  return names;
}

// The scratch folder of a run that was killed.
bool is_leftover(const fs::path& path) {
  return path.filename().string().starts_with(TemporaryFolder::kPrefix) && fs::is_directory(path) &&
         (fs::is_empty(path) || fs::exists(path / "draft"));
}

void check_is_earlier_draft(const fs::path& folder, const std::vector<fs::path>& top,
                            const fs::path& draft, const OtherFiles& other_files) {
  std::optional<std::set<fs::path>> others;  // slow to find, and seldom needed
  for (std::vector<fs::path> waiting = top; !waiting.empty();) {
    const fs::path name = waiting.back();
    waiting.pop_back();
    const fs::file_type type = fs::symlink_status(folder / name).type();
    if (type != fs::symlink_status(draft / name).type()) {
      if (!others) others = other_files();
      if (type != fs::file_type::regular || !others->contains(name))
        throw UsageError(say::kInTheWay(quote((folder / name).string())));
    } else if (type == fs::file_type::directory) {
      for (const fs::path& inner : names_in(folder / name)) waiting.push_back(name / inner);
    }
  }
  for (const fs::path& name : names_in(draft)) {
    if (!fs::exists(folder / name))
      throw UsageError(say::kNotAPackage(quote(folder.string()), quote(name.string())));
  }
}

// Renames that can be taken back.
class Moves {
 public:
  void make(const fs::path& from, const fs::path& to) {
    fs::rename(from, to);
    made_.emplace_back(from, to);
  }

  // Returns whether all is as it was.
  bool undo() {
    std::error_code error;
    for (; !made_.empty() && !error; made_.pop_back()) {
      fs::rename(made_.back().second, made_.back().first, error);
    }
    return !error;
  }

 private:
  std::vector<std::pair<fs::path, fs::path>> made_;
};

}  // namespace

void check_file_target(const fs::path& path, bool replace) {
  const fs::file_status status = fs::symlink_status(path);
  if (fs::exists(status)) {
    if (!fs::is_regular_file(status)) throw UsageError(say::kInTheWay(quote(path.string())));
    if (!replace) throw UsageError(say::kAlreadyExists(quote(path.string())));
  }
  if (::access(folder_of(path).c_str(), W_OK) != 0) cannot_write(path);
}

void publish_file(const fs::path& path, bool replace, const MakeDraft& make) {
  check_file_target(path, replace);
  const TemporaryFolder scratch(folder_of(path));
  const fs::path draft = scratch.path() / "draft";
  make(draft);
  check_file_target(path, replace);
  fs::rename(draft, path);
}

// A folder that exists is filled rather than replaced: a shell may be standing in it.
void publish_folder(const fs::path& path, bool replace, const MakeDraft& make,
                    const OtherFiles& other_files) {
  if (!fs::is_directory(path)) {
    if (fs::exists(fs::symlink_status(path)))
      throw UsageError(say::kInTheWay(quote(path.string())));
    return publish_file(path, false, make);
  }
  // Runs take turns, so a scratch folder found here belongs to no live one.
  const Descriptor turn(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  ::flock(turn.number(), LOCK_EX);
  std::vector<fs::path> old_names;
  std::vector<fs::path> leftovers;
  for (const fs::path& name : names_in(path)) {
    (is_leftover(path / name) ? leftovers : old_names).push_back(name);
  }
  if (!replace && !old_names.empty()) throw UsageError(say::kAlreadyExists(quote(path.string())));

  TemporaryFolder scratch(path);
  const fs::path draft = scratch.path() / "draft";
  make(draft);
  if (!old_names.empty()) check_is_earlier_draft(path, old_names, draft, other_files);
  Moves moves;
  try {
    for (const fs::path& name : old_names) moves.make(path / name, scratch.path() / name);
    for (const fs::path& name : names_in(draft)) moves.make(draft / name, path / name);
  } catch (...) {
    if (moves.undo()) throw;
    throw ResourceError(say::kNotRestored(quote(path.string()), quote(scratch.keep().string())));
  }
  std::error_code ignored;
  for (const fs::path& name : leftovers) fs::remove_all(path / name, ignored);
}

}  // namespace gabarito
