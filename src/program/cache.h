#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gabarito {

// Keeps the results of work. A key is made from all that the result depends on, so none is ever
// stale. This one lasts as long as its memory; host/files/disk_cache.h outlives the process.
class Cache {
 public:
  virtual ~Cache() = default;

  virtual std::string key_of(const std::vector<std::string_view>& pieces) const {
    std::string key;
    for (const std::string_view piece : pieces)
      key.append(std::to_string(piece.size())).append(":").append(piece);
    return key;
  }

  // Only what was kept under that key, whole.
  virtual std::optional<std::string> find(const std::string& key) const {
    const auto found = results_.find(key);
    return found == results_.end() ? std::nullopt : std::optional(found->second);
  }

  virtual void keep(const std::string& key, std::string_view bytes) { results_[key] = bytes; }

 private:
  std::map<std::string, std::string> results_;
};

}  // namespace gabarito
