#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "program/syntax/syntax.h"

namespace gabarito {

// New text at a node. Beside a node it is a whole statement, and in its place it may be nothing.
// It is written from the margin; braces and indentation are added as needed.
struct Change {
  enum class Where { kInstead, kBefore, kAfter };

  const Node* node;
  std::string text;
  Where where = Where::kInstead;

  // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 of an ordering for a pointer
  friend auto operator<=>(const Change&, const Change&) = default;
};
using Changes = std::vector<Change>;

// Whether one would wipe out the other.
bool collide(const Changes& some, const Changes& others);

std::string changed(const Syntax& syntax, const Node& node, const Changes& changes);
std::string changed(const Syntax& syntax, const Changes& changes);

// A statement's text, moved to the margin.
std::string unindented(const Syntax& syntax, const Node& statement);

// If the node reads as `pattern`, gives `replacement`. In both, `$a` to `$z` stand for whole
// subtrees, the same each time. White space does not count.
std::optional<std::string> rewritten(const Node& node, std::string_view pattern,
                                     std::string_view replacement);

}  // namespace gabarito
