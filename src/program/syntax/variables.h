#pragma once

#include <string_view>
#include <vector>

#include "program/syntax/syntax.h"

namespace gabarito {

// Parameters and macros without arguments count too. In a language with no types, the
// first assignment may declare it.
struct Variable {
  const Node* name;
  const Node* scope;
  const Node* type;   // null if the language has none
  const Node* value;  // the first that it is given there, or null
  Nodes sizes;        // of `int a[10][n]` or `new int[10][n]`, from the left
  int rank = 0;       // how many indices it takes; with no type, as it is used
};

// A macro, or declared `const` or `final`.
bool is_constant(const Variable& variable);

class Variables {
 public:
  explicit Variables(const Syntax& syntax);

  const ProgrammingLanguage& language() const { return syntax_.language(); }
  const std::vector<Variable>& all() const { return all_; }
  // What this name means at that place, or null.
  const Variable* find(std::string_view name, const Node& place) const;
  // The variable that this node uses or declares, or null. In `a.b`, `b` is none.
  const Variable* of(const Node& node) const;
  std::vector<const Variable*> visible_at(const Node& place) const;

 private:
  void declare(const Node& name);
  void rank_by_use(const Node& name);

  const Syntax& syntax_;
  const Grammar& grammar_ = syntax_.grammar();
  std::vector<Variable> all_;
};

}  // namespace gabarito
