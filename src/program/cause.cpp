#include "program/cause.h"

#include <algorithm>
#include <tuple>

#include "library/text/search.h"

namespace gabarito {

Cause Cause::at(std::optional<int> place) const {
  Cause copy = *this;
  copy.line = place > 0 ? place : std::nullopt;
  return copy;
}

Cause Cause::as(Kind other) const {
  Cause copy = *this;
  copy.kind = other;
  if (other == Kind::kOutput) copy.seen_as = rule;
  return copy;
}

Cause Cause::aside() const {
  Cause copy = *this;
  copy.explains = false;
  return copy;
}

namespace {

using Kind = Cause::Kind;

// A repair mends all that the runs showed. What they showed on its own line joins it, and so does a
// difference in the output, which is only how the slip came to light.
void join_to_repairs(Causes& causes) {
  constexpr Phrase kBoth{"{}\n{}", "{}\n{}"};
  for (auto seen = causes.begin(); seen != causes.end();) {
    auto repair = std::ranges::find_if(causes, [&](const Cause& other) {
      return other.kind == Kind::kRepair && other.line == seen->line;
    });
    if (repair == causes.end() && seen->kind == Kind::kOutput)
      repair = std::ranges::find(causes, Kind::kRepair, &Cause::kind);
    if (repair == causes.end() || (seen->kind != Kind::kOutput && seen->kind != Kind::kFault &&
                                   seen->kind != Kind::kWarning)) {
      ++seen;
      continue;
    }
    if (repair->seen_as.empty()) repair->seen_as = seen->seen_as;
    if (!mentions(repair->words.en, {seen->words.en}) && seen->kind != Kind::kWarning)
      repair->words = kBoth(seen->words, repair->words);
    if (repair->tool_words.empty()) repair->tool_words = seen->tool_words;
    seen = causes.erase(seen);
  }
}

}  // namespace

void rank(Causes& causes) {
  join_to_repairs(causes);
  // On a hint's line, a run-time check shows only what came of it.
  std::erase_if(causes, [all = causes](const Cause& cause) {
    return cause.kind == Kind::kFault && std::ranges::any_of(all, [&](const Cause& hint) {
             return hint.kind == Kind::kHint && hint.line && hint.line == cause.line;
           });
  });
  std::ranges::stable_sort(causes, {}, [](const Cause& cause) {
    const bool is_placed_hint = cause.kind == Kind::kHint && cause.line;
    return std::tuple(!cause.explains && !is_placed_hint,
                      is_placed_hint ? Kind::kFault : cause.kind, is_placed_hint);
  });
}

}  // namespace gabarito
