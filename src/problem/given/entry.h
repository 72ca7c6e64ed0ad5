#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gabarito/text.h"
#include "library/system/memory.h"

namespace gabarito {

// A file of a folder or a zip, wherever that may be.
struct Entry {
  std::string path;
  std::uint64_t size = 0;
  std::function<std::string()> read;  // throws UsageError
  bool is_link = false;               // its bytes are then the path of its target
  std::optional<Text> fault;          // why it is not to be read
};

constexpr std::size_t kMostEntries = 20'000;
constexpr std::uint64_t kLargestArchive = 1024 * kMegabyte;  // unpacked

// Throws UsageError past either of those.
void check_extent(std::size_t entries, std::uint64_t bytes);

// In natural order, with plain paths, and each link in its target's place. One that leads outside,
// or to no file, gets a fault.
std::vector<Entry> tidied(std::vector<Entry> entries);

// Hidden, or left by a system: __MACOSX, Thumbs.db.
bool is_clutter(std::string_view path);

// 2 comes before 10.
bool naturally_before(std::string_view left, std::string_view right);

// Of "a/b/c.in": "a/b/", "c.in" and "c".
std::string_view folder_of(std::string_view path);
std::string_view file_name_of(std::string_view path);
std::string_view stem_of(std::string_view path);
// The deepest folder that holds all of these, such as "a/b/" or "".
std::string common_folder(const std::vector<std::string_view>& paths);

}  // namespace gabarito
