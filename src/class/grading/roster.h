#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "problem/given/entry.h"

namespace gabarito {

// One program of one student.
struct Handin {
  std::string student;  // the file's stem, or the name of its subfolder
  std::string name;     // the same, less what Moodle adds
  std::string file;
  std::string source;
};

struct Skipped {
  std::string file;
  Text reason;
};

// Every file of a class's folder, in one list or the other.
struct Roster {
  std::vector<Handin> handins;  // by name
  std::vector<Skipped> skipped;
};

// Of a folder or a zip. A student's own zip is opened too, by way of `scratch`. Throws UsageError.
Roster read_roster(const std::filesystem::path& path, const std::filesystem::path& scratch);

}  // namespace gabarito
