#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

#include "library/system/environment.h"

namespace gabarito {

// A new folder that is removed with all that is in it.
class TemporaryFolder {
 public:
  static constexpr std::string_view kPrefix = ".gabarito-";

  explicit TemporaryFolder(const std::filesystem::path& parent);
  TemporaryFolder() : TemporaryFolder(temporary_folder()) {}
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }
  // Leaves the folder in place after all.
  std::filesystem::path keep() { return std::exchange(path_, {}); }

 private:
  std::filesystem::path path_;
};

std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view bytes);

// Throws ResourceError with the cause in errno.
[[noreturn]] void cannot_write(const std::filesystem::path& path);

}  // namespace gabarito
