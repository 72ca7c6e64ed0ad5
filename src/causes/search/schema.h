// One source that holds many variants of a compiled program, and picks among them as it runs:
// a "mutant schema" (Untch, Offutt and Harrold, 1993).
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "program/edits/change.h"

namespace gabarito {

// The places of a compiled program where other code can be chosen at run time. A step is the
// last part of the head of a `for`.
enum class Slot { kNone, kStatement, kCondition, kValue, kStep };

Slot slot_at(const Syntax& syntax, const Node& node);
// Whether statements can be put before and after this one.
bool has_gaps(const Node& node);

// The same changes, each as the whole text of a slot or a gap. None if one lies outside them all.
std::optional<Changes> by_slot(const Syntax& syntax, const Changes& changes);

class Schema {
 public:
  explicit Schema(const Syntax& syntax) : syntax_(syntax) {}

  // Adds a variant whose changes all lie in slots, and gives its "probe choice" pairs.
  std::string add(const Changes& changes);
  // Of the code that has been added.
  std::size_t bytes() const { return bytes_; }

  // With a probe at every statement and condition.
  const std::string& write();
  // Takes out the choices that the compiler's words on the last source blame, and on request all
  // those of first values. False if none was left to take out.
  bool withdraw_refused(std::string_view words, bool all_values);
  bool is_withdrawn(std::string_view variant) const;

 private:
  struct Choice {
    std::string code;
    bool withdrawn = false;
    std::size_t start = 0;  // in the source
    std::size_t end = 0;
  };

  void write(const Node& node);
  void write_slot(const Node& node);
  void write_inside(const Node& node);
  void write_gap(const Node& statement, Change::Where where);
  void write_choices(std::size_t probe, std::string_view format);
  bool has_choices(const Node& node) const;

  const Syntax& syntax_;
  std::map<std::size_t, std::vector<Choice>> choices_;  // by probe; they count from 1
  std::size_t bytes_ = 0;
  std::string source_;
};

}  // namespace gabarito
