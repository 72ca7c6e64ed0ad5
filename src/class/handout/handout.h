#pragma once

#include <functional>
#include <string>
#include <vector>

#include "problem/given/package.h"

namespace gabarito {

// A problem's statement, in each form that a command writes (problem/render/statement.h).
struct Handout {
  std::function<std::string(const Style&)> text;
  std::function<std::string(const std::vector<Language>&)> html;
  std::function<std::string(Language)> tex;
  std::function<std::string(Language)> markdown;
  std::vector<Entry> files;       // the pictures that those last two may name
  std::optional<Entry> document;  // if all of them only point to one, such as a PDF
  bool is_in_both_languages = true;
  std::optional<Text> source;
};

Handout handout_of(const Problem& problem);
// Throws UsageError if it has no statement.
Handout handout_of(const Package& package, const std::vector<Case>& examples);

}  // namespace gabarito
