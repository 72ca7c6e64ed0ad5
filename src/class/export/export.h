#pragma once

#include <filesystem>

#include "class/export/contents.h"

namespace gabarito {

struct Package {
  Contents contents;
  const Problem& problem;
  Language language;
  Problems others;  // whose packages it may replace
};

// Writes a zip if the path ends in .zip, and otherwise a folder: all of it or nothing.
void export_package(const Package& package, std::filesystem::path path, bool replace,
                    const Options& options);

}  // namespace gabarito
