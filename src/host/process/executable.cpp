#include "host/process/executable.h"

#include <elf.h>
#include <fcntl.h>

#include <cstdlib>
#include <cstring>

#include "library/system/descriptor.h"
#include "library/text/search.h"

namespace gabarito {
namespace fs = std::filesystem;

std::optional<fs::path> find_executable(const std::string& name) {
  const auto runs = [](const fs::path& path) {
    return ::access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path);
  };
  if (name.find('/') != std::string::npos) {
    return runs(name) ? std::optional(fs::absolute(name)) : std::nullopt;
  }
  const char* const path = ::secure_getenv("PATH");
  for (const fs::path folder : split(path == nullptr ? "/usr/bin:/bin" : path, ":")) {
    if (runs(folder / name)) return fs::absolute(folder / name);
  }
  return std::nullopt;
}

std::uint64_t static_bytes(const fs::path& executable) {
  const Descriptor file(::open(executable.c_str(), O_RDONLY | O_CLOEXEC));
  const auto read = [&](auto& record, std::uint64_t offset) {
    return ::pread(file.number(), &record, sizeof record, off_t(offset)) == sizeof record;
  };
  Elf64_Ehdr header{};
  if (!read(header, 0) || std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 ||
      header.e_ident[EI_CLASS] != ELFCLASS64) {
    return 0;
  }
  std::uint64_t bytes = 0;
  Elf64_Phdr segment{};
  for (std::uint64_t i = 0; i < header.e_phnum; ++i) {
    if (!read(segment, header.e_phoff + i * header.e_phentsize)) break;
    if (segment.p_type == PT_LOAD && (segment.p_flags & PF_W) != 0) bytes += segment.p_memsz;
  }
  return bytes;
}

}  // namespace gabarito
