#pragma once

#include <filesystem>
#include <optional>

#include "host/files/files.h"
#include "host/files/publish.h"
#include "program/cache.h"

namespace gabarito {

// A file for each result, in the user's own cache folder. Where that cannot be written, they last
// only as long as this object. Several processes may use the folder at once.
class DiskCache : public Cache {
 public:
  explicit DiskCache(std::filesystem::path folder = usual_folder()) : folder_(std::move(folder)) {}
  DiskCache(const DiskCache&) = delete;
  DiskCache& operator=(const DiskCache&) = delete;
  ~DiskCache() override;

  // It holds answers, so no student's program may see it.
  static std::filesystem::path usual_folder();

  // Another, which programs may see: it is made once for each recipe, by the first process to ask,
  // and again if it is damaged. None if it cannot be made or kept.
  static std::optional<std::filesystem::path> shared_folder(std::string_view recipe,
                                                            const MakeDraft& make);

  std::string key_of(const std::vector<std::string_view>& pieces) const override;
  std::optional<std::string> find(const std::string& key) const override;
  void keep(const std::string& key, std::string_view bytes) override;

 private:
  void write_in(const std::filesystem::path& folder, const std::string& key,
                std::string_view bytes) const;

  std::filesystem::path folder_;
  std::optional<TemporaryFolder> spare_;
  bool has_grown_ = false;
};

}  // namespace gabarito
