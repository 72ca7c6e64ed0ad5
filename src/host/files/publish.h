#pragma once

#include <filesystem>
#include <functional>
#include <set>

// Writes what the user asked for whole or not at all, and replaces nothing unasked.
namespace gabarito {

// Writes the draft, which is then moved into place.
using MakeDraft = std::function<void(const std::filesystem::path& draft)>;

// Throws unless publish_file could use the path; for refusing before long work.
void check_file_target(const std::filesystem::path& path, bool replace);
void publish_file(const std::filesystem::path& path, bool replace, const MakeDraft& make);

// The files that other drafts of this kind may have, as paths within the folder.
using OtherFiles = std::function<std::set<std::filesystem::path>()>;

// An empty folder counts as free. Only an earlier draft is ever replaced: a folder with the same
// names at its top, and no file at any depth but the draft's and those others.
void publish_folder(const std::filesystem::path& path, bool replace, const MakeDraft& make,
                    const OtherFiles& other_files);

}  // namespace gabarito
