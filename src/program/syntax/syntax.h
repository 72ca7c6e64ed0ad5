// A student's program as a tree, in terms that hold for every language. tree-sitter parses it.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "program/excerpt.h"
#include "program/syntax/grammar.h"

namespace gabarito {

struct ProgrammingLanguage;
using Nodes = std::vector<const Node*>;

struct Node {
  Role role;
  std::uint64_t traits;    // a bit for each
  std::string_view type;   // in its grammar, which only its language looks at
  std::string_view field;  // what it is to its parent, if the grammar names that
  std::string_view text;
  std::size_t start;  // in the source
  int line;           // from 1
  const Node* parent = nullptr;
  Nodes children;  // comments are left out
  Nodes parts;     // the children that are not marks

  bool is(Trait trait) const { return (traits >> unsigned(trait) & 1U) != 0; }
  std::size_t end() const { return start + text.size(); }
  bool contains(const Node& other) const { return start <= other.start && other.end() <= end(); }
  // These give null where there is none.
  const Node* child(std::string_view field_name) const;
  const Node* inside(Role outer) const;  // the nearest ancestor
  const Node* next() const;              // among the parent's parts
  const Node* previous() const;
};

class Syntax {
 public:
  using Spans = std::map<const char*, std::size_t>;  // of the source: the size, by the start

  // A command, or a source too large or too deep to be a student's, gives a bare root. In a
  // large one, a function that nothing calls is one node.
  Syntax(std::string source, const ProgrammingLanguage& language);
  Syntax(const Syntax&) = delete;
  Syntax& operator=(const Syntax&) = delete;

  const std::string& source() const { return source_; }
  const ProgrammingLanguage& language() const { return language_; }
  const Grammar& grammar() const;
  // Whether some of the source could not be parsed. With macros, that happens to right programs.
  bool flawed() const { return flawed_; }

  // In the order of the source, each before its children.
  const std::vector<Node>& nodes() const { return nodes_; }
  const Node& root() const { return nodes_.front(); }
  // The innermost node that holds these bytes.
  const Node& around(std::size_t start, std::size_t end) const;

  int line_at(std::size_t offset) const;
  std::string_view line(int number) const { return line_of(source_, number); }

 private:
  void parse(const std::string& text, const Spans& unused = {});

  std::string source_;
  const ProgrammingLanguage& language_;
  bool flawed_ = false;
  std::vector<Node> nodes_;
};

// "max" for both std::max(a, b) and Math.max(a, b).
const Node& callee(const Node& call);
Nodes arguments(const Node& call);
// Of a[i].
const Node& indexed(const Node& subscript);
const Node& index(const Node& subscript);
// The `a` of a[i][j], a.b or (a).
const Node& base(const Node& expression);
// Empty for a lambda.
std::string_view function_name(const Node& function);

// The words and marks of some code with a space around each, less its comments and strings. Unlike
// the tree, it holds for code that does not parse.
std::string bare_code(std::string_view source, const Grammar& grammar);

}  // namespace gabarito
