#pragma once

#include <functional>
#include <string>
#include <vector>

#include "problem/render/report.h"

// What the terminal and the page say alike.
namespace gabarito {

std::string plan_heading(const Report& report, const Style& style);
void write_plan(const Report& report, const Style& style, const Write& write);
std::string conclusion(const Report& report, const Style& style);

using Cells = std::vector<std::string>;

Cells headings(const Listing& listing, const Style& style);
// Calls `gap` once, in place of the rows that a summary leaves out.
void for_each_shown_row(const Listing& listing, const Style& style,
                        const std::function<void(const Cells&)>& row,
                        const std::function<void(const std::string&)>& gap);

}  // namespace gabarito
