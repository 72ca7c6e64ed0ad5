#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "problem/given/entry.h"

// Nothing is ever unpacked to a path that an archive names. All of these throw UsageError.
namespace gabarito {

// Of a folder, or else a zip. Links are listed, not followed.
std::vector<Entry> list_entries(const std::filesystem::path& path);
std::vector<Entry> list_zip(const std::filesystem::path& path);
// Of a zip that is a file of a folder or of another zip.
std::vector<Entry> list_inner_zip(const Entry& zip);
// With each accent joined to its letter: macOS writes them apart.
std::vector<Entry> composed(std::vector<Entry> entries);
// A file, and then the others in its folder.
std::vector<Entry> list_with_neighbours(const std::filesystem::path& file);

// Every scalar becomes a string.
std::string yaml_to_json(const std::string& yaml);
// As problem/formats/read.h has it.
std::string xml_to_json(const std::string& xml);

}  // namespace gabarito
