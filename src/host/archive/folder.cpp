#include <unistd.h>

#include "gabarito/error.h"
#include "host/archive/archive.h"
#include "host/archive/phrases.h"
#include "host/files/files.h"
#include "library/system/failure.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

bool can_read(const fs::path& path) { return ::access(path.c_str(), R_OK) == 0; }

Entry entry_of(const fs::path& file, const fs::path& root) {
  Entry entry{file.lexically_relative(root)};
  if (fs::is_symlink(file)) {
    std::error_code loop;
    const std::string target =
        fs::weakly_canonical(file.parent_path() / fs::read_symlink(file), loop)
            .lexically_relative(file.parent_path());
    entry.is_link = true;
    entry.read = [target] { return std::string(target); };
  } else if (!can_read(file)) {
    entry.fault = reason();
  } else if (fs::is_regular_file(file)) {
    entry.size = fs::file_size(file);
    entry.read = [file] { return read_file(file); };
  } else {
    entry.fault = say::kNotAFile();
  }
  return entry;
}

}  // namespace

std::vector<Entry> list_entries(const fs::path& path) {
  if (!can_read(path)) throw UsageError(reason());
  const fs::path root = fs::canonical(path);
  if (!fs::is_directory(root)) return list_zip(root);
  std::vector<Entry> entries;
  for (const auto& file :
       fs::recursive_directory_iterator(root, fs::directory_options::skip_permission_denied)) {
    if (fs::is_directory(file.symlink_status()) && can_read(file)) continue;
    entries.push_back(entry_of(file, root));
    check_extent(entries.size(), 0);
  }
  return entries;
}

std::vector<Entry> list_with_neighbours(const fs::path& file) {
  if (!can_read(file)) throw UsageError(reason());
  const fs::path real = fs::canonical(file);
  std::vector<Entry> entries{entry_of(real, real.parent_path())};
  if (entries[0].fault) throw UsageError(*entries[0].fault);
  std::error_code unlisted;
  for (const auto& other : fs::directory_iterator(real.parent_path(), unlisted)) {
    if (other != real && fs::is_regular_file(other.symlink_status()) && can_read(other))
      entries.push_back(entry_of(other, real.parent_path()));
  }
  return entries;
}

}  // namespace gabarito
