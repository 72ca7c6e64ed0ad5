#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "system/temporary.h"

namespace gabarito {

// A new folder that is removed with all that is in it.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(const std::filesystem::path& parent);
  TemporaryFolder() : TemporaryFolder(temporary_folder()) {}
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view bytes);

// Throws UsageError if the path is taken and `replace` is false.
void check_free(const std::filesystem::path& path, bool replace);
// Has `make` write a file or folder beside `path`, then moves it there in one step.
void publish(const std::filesystem::path& path, bool replace,
             const std::function<void(const std::filesystem::path&)>& make);

}  // namespace gabarito
