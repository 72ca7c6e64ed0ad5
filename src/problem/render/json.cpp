// Streamed rather than built as a tree: a tower can have millions of steps. All that it writes are
// numbers and our own ASCII identifiers.
#include "problem/render/report.h"

namespace gabarito {
namespace {

std::string to_json(const Cell& cell) {
  if (const auto* label = std::get_if<Label>(&cell)) return quote(label->id);
  if (const auto* list = std::get_if<std::vector<int>>(&cell))
    return "[" + joined(*list, ", ") + "]";
  return std::to_string(std::get<std::int64_t>(cell));
}

void write_listing(const Listing& listing, const Write& write) {
  write(formatted(",\n  \"{}\": [", listing.label.id));
  std::string_view before_row = "\n    {";
  listing.for_each_row([&](std::initializer_list<Cell> cells) {
    std::string row(before_row);
    for (std::size_t i = 0; const Cell& cell : cells) {
      row += formatted("{}\"{}\": {}", i == 0 ? "" : ", ", listing.columns[i].id, to_json(cell));
      ++i;
    }
    write(row + "}");
    before_row = ",\n    {";
  });
  write("\n  ]");
}

}  // namespace

void write_json(const Report& report, const Write& write) {
  const std::int64_t value = report.explanation.value;
  write(formatted("{{\n  \"problem\": \"{}\",\n  \"value\": {},\n", report.problem.name, value));
  if (report.optimum) {
    write(formatted("  \"optimum\": {},\n  \"gap\": {},\n", *report.optimum,
                    *report.optimum - value));
  }
  write("  \"plan\": [");
  for (std::string_view gap; const int entry : report.plan) {
    write(formatted("{}{}", gap, entry));
    gap = ", ";
  }
  write("]");
  for (const Listing& listing : report.explanation.listings) write_listing(listing, write);
  write("\n}\n");
}

}  // namespace gabarito
