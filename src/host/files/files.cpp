#include "host/files/files.h"

#include <fcntl.h>

#include "gabarito/error.h"
#include "host/files/phrases.h"
#include "library/input/whole_text.h"
#include "library/system/descriptor.h"
#include "library/system/failure.h"

namespace gabarito {
namespace fs = std::filesystem;

void cannot_write(const fs::path& path) {
  const Text why = reason();
  throw ResourceError(say::kCannotWrite(quote(path.string()), why));
}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
  std::string name = fs::absolute(parent / kPrefix).string() + "XXXXXX";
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

}  // namespace gabarito
