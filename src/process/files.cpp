#include "process/files.h"

#include <fcntl.h>

#include "gabarito/error.h"
#include "input/read_all.h"
#include "process/phrases.h"
#include "system/descriptor.h"
#include "system/failure.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

[[noreturn]] void cannot_write(const fs::path& path) {
  const Text why = reason();
  throw ResourceError(say::kCannotWrite(quote(path.string()), why));
}

}  // namespace

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
  std::string name = fs::absolute(parent / ".gabarito-XXXXXX");
  if (::mkdtemp(name.data()) == nullptr) cannot_write(parent);
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string read_file(const fs::path& path) {
  FileSource source(path);
  return read_all(source);
}

void write_file(const fs::path& path, std::string_view bytes) {
  ::unlink(path.c_str());  // ext4 flushes a file that is truncated and rewritten, which is slow
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file || transfer(::pwrite, file.number(), bytes.data(), bytes.size(), 0) != bytes.size()) {
    cannot_write(path);
  }
}

void check_free(const fs::path& path, bool replace) {
  if (!replace && fs::exists(fs::symlink_status(path))) {
    throw UsageError(say::kAlreadyExists(quote(path.string())));
  }
}

void publish(const fs::path& path, bool replace, const std::function<void(const fs::path&)>& make) {
  check_free(path, replace);
  const TemporaryFolder folder(fs::absolute(path).parent_path());
  const fs::path draft = folder.path() / "draft";
  make(draft);
  check_free(path, replace);
  // A plain rename cannot replace a folder. After an exchange the old one goes with the draft's.
  const unsigned how = fs::is_directory(draft) && fs::is_directory(path) ? RENAME_EXCHANGE : 0;
  if (::renameat2(AT_FDCWD, draft.c_str(), AT_FDCWD, path.c_str(), how) != 0) cannot_write(path);
}

}  // namespace gabarito
