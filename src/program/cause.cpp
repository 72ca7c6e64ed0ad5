#include "program/cause.h"

#include <algorithm>
#include <tuple>

namespace gabarito {

Cause Cause::at(std::optional<int> place) const {
  Cause copy = *this;
  copy.line = place > 0 ? place : std::nullopt;
  return copy;
}

Cause Cause::as(Kind other) const {
  Cause copy = *this;
  copy.kind = other;
  return copy;
}

Cause Cause::aside() const {
  Cause copy = *this;
  copy.explains = false;
  return copy;
}

void rank(Causes& causes) {
  using Kind = Cause::Kind;
  // On a hint's line, a run-time check shows only what came of it.
  std::erase_if(causes, [all = causes](const Cause& cause) {
    return cause.kind == Kind::kFault && std::ranges::any_of(all, [&](const Cause& hint) {
             return hint.is_hint() && hint.line && hint.line == cause.line;
           });
  });
  std::ranges::stable_sort(causes, {}, [](const Cause& cause) {
    const bool is_placed_hint = cause.kind == Kind::kHint && cause.line;
    return std::tuple(!cause.explains && !is_placed_hint,
                      is_placed_hint ? Kind::kFault : cause.kind, is_placed_hint);
  });
}

}  // namespace gabarito
