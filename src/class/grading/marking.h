#pragma once

#include <filesystem>
#include <vector>

#include "class/grading/mark.h"

namespace gabarito {

// Marks `width` programs at once, each in a process of its own, so that nothing that one does can
// cost another its mark. They build in `scratch`.
std::vector<Mark> mark_all(const std::vector<Handin>& handins, const Rubric& rubric,
                           std::size_t width, const std::filesystem::path& scratch,
                           const Progress& progress);

}  // namespace gabarito
