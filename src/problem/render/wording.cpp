#include "problem/render/wording.h"

#include "library/text/wrap.h"
#include "problem/render/phrases.h"

namespace gabarito {
namespace {

std::string to_string(const Cell& cell, Language language) {
  if (const auto* label = std::get_if<Label>(&cell)) return std::string(label->name.in(language));
  if (const auto* list = std::get_if<std::vector<int>>(&cell)) return joined(*list, " ");
  return std::to_string(std::get<std::int64_t>(cell));
}

}  // namespace

std::string plan_heading(const Report& report, const Style& style) {
  const Phrase& heading = report.optimum ? say::kYourPlan : say::kBestPlan;
  return heading(report.explanation.plan_meaning).in(style.language);
}

void write_plan(const Report& report, const Style& style, const Write& write) {
  constexpr std::size_t kEachEnd = 32;
  const Plan& plan = report.plan;
  Wrapper lines;
  for (std::size_t i = 0; i < plan.size(); ++i) {
    if (i == kEachEnd && !style.complete && plan.size() > 3 * kEachEnd) {
      write(lines.next(say::kMoreNumbers(plan.size() - 2 * kEachEnd).in(style.language)));
      i = plan.size() - kEachEnd;
    }
    write(lines.next(std::to_string(plan[i])));
  }
}

std::string conclusion(const Report& report, const Style& style) {
  const std::int64_t value = report.explanation.value;
  if (!report.optimum) return say::kOptimum(value).in(style.language);
  if (value == *report.optimum) return say::kScoreOptimal(value).in(style.language);
  return say::kScoreShort(value, *report.optimum - value, *report.optimum).in(style.language);
}

Cells headings(const Listing& listing, const Style& style) {
  Cells names;
  for (const Label& column : listing.columns) names.emplace_back(column.name.in(style.language));
  return names;
}

void for_each_shown_row(const Listing& listing, const Style& style,
                        const std::function<void(const Cells&)>& row,
                        const std::function<void(const std::string&)>& gap) {
  constexpr std::size_t kEachEnd = 10;
  const bool whole = style.complete || listing.rows <= 3 * kEachEnd;
  std::size_t index = 0;
  listing.for_each_row([&](std::initializer_list<Cell> cells) {
    if (whole || index < kEachEnd || index >= listing.rows - kEachEnd) {
      Cells texts;
      for (const Cell& cell : cells) texts.push_back(to_string(cell, style.language));
      row(texts);
    } else if (index == kEachEnd) {
      gap(say::kMoreRows(listing.rows - 2 * kEachEnd).in(style.language));
    }
    ++index;
  });
}

}  // namespace gabarito
