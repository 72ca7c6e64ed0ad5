#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "grading/mark.h"

namespace gabarito {

using Progress = std::function<void(const Text& task, double fraction_done)>;

// Marks `width` programs at once, each in a process of its own, so that nothing that one does can
// cost another its mark. They build in `scratch`.
std::vector<Mark> mark_all(const std::vector<Handin>& handins, const Rubric& rubric,
                           std::size_t width, const std::filesystem::path& scratch,
                           const Progress& progress);

}  // namespace gabarito
