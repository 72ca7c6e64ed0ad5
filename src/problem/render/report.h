#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "problem/authoring/problem.h"

namespace gabarito {

// A plan and its arithmetic, ready to be shown.
struct Report {
  const Problem& problem;
  std::string input_name;
  const Plan& plan;
  Explanation explanation;
  // Set when the plan is the user's, and not itself the solver's optimum.
  std::optional<std::int64_t> optimum;
};

struct Style {
  Language language = Language::kEnglish;
  bool colour = false;
  bool complete = false;  // long plans and tables are otherwise cut in the middle

  std::string bold(std::string_view text) const { return paint("1", text); }
  std::string faint(std::string_view text) const { return paint("2", text); }
  std::string good(std::string_view text) const { return paint("1;32", text); }
  std::string bad(std::string_view text) const { return paint("1;31", text); }

 private:
  std::string paint(std::string_view code, std::string_view text) const {
    return colour ? formatted("\x1B[{}m{}\x1B[0m", code, text) : std::string(text);
  }
};

// Takes the output piece by piece.
using Write = std::function<void(std::string_view)>;

void write_text(const Report& report, const Style& style, const Write& write);
void write_html(const Report& report, const Style& style, const Write& write);
// Always complete, and the same in every language.
void write_json(const Report& report, const Write& write);

}  // namespace gabarito
