#include "gabarito/source.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "gabarito/error.h"
#include "library/input/phrases.h"
#include "library/system/descriptor.h"
#include "library/system/failure.h"

namespace gabarito {
namespace {

int open_for_reading(const std::filesystem::path& path) {
  std::error_code ignored;
  const bool directory = std::filesystem::is_directory(path, ignored);
  const int descriptor = directory ? -1 : ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor >= 0) return descriptor;
  const Text why = reason(directory ? EISDIR : errno);
  throw UsageError(say::kCannotOpen(quote(path.string()), why));
}

}  // namespace

std::size_t TextSource::read(std::span<char> buffer) {
  const std::size_t size = text_.copy(buffer.data(), buffer.size());
  text_.remove_prefix(size);
  return size;
}

std::optional<std::size_t> TextSource::peek(std::uint64_t offset, std::span<char> buffer) const {
  return offset < text_.size() ? text_.copy(buffer.data(), buffer.size(), offset) : 0;
}

FileSource::FileSource(const std::filesystem::path& path) : FileSource(open_for_reading(path)) {
  owned_ = true;
}

FileSource::FileSource(int descriptor) : descriptor_(descriptor) {
  struct stat status {};
  if (::fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
    offset_ = ::lseek(descriptor, 0, SEEK_CUR);
  }
}

FileSource::~FileSource() {
  if (owned_) ::close(descriptor_);
}

std::size_t FileSource::read(std::span<char> buffer) {
  ssize_t size = 0;
  do {
    size = ::read(descriptor_, buffer.data(), buffer.size());
  } while (size < 0 && errno == EINTR);
  if (size < 0 && errno == EISDIR) throw UsageError(say::kCannotRead(reason()));
  if (size < 0) throw ResourceError(say::kCannotRead(reason()));
  if (offset_) *offset_ += size;
  return size;
}

std::optional<std::size_t> FileSource::peek(std::uint64_t offset, std::span<char> buffer) const {
  if (!offset_) return std::nullopt;
  const auto size = transfer(::pread, descriptor_, buffer.data(), buffer.size(), *offset_ + offset);
  if (!size) throw ResourceError(say::kCannotRead(reason()));
  return size;
}

}  // namespace gabarito
