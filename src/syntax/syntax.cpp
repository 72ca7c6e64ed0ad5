#include "syntax/syntax.h"

#include <tree_sitter/api.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "syntax/roles.h"

extern "C" {
const TSLanguage* tree_sitter_c();
const TSLanguage* tree_sitter_cpp();
const TSLanguage* tree_sitter_python();
const TSLanguage* tree_sitter_java();
const TSLanguage* tree_sitter_javascript();
}

namespace gabarito {
namespace {

// In the order of Dialect.
constexpr std::array kGrammars{tree_sitter_c, tree_sitter_cpp, tree_sitter_python, tree_sitter_java,
                               tree_sitter_javascript};

constexpr std::size_t kLargestSource = 200'000;
constexpr int kDeepestTree = 250;

// Copies a tree into `nodes`, which has room for all of it.
struct Copier {
  std::string_view source;
  std::vector<Node>& nodes;
  TSTreeCursor cursor;

  bool copy(Node* parent, int depth) {
    const TSNode from = ts_tree_cursor_current_node(&cursor);
    const std::string_view type = ts_node_type(from);
    if (type.ends_with("comment") || type == "line_continuation") return true;
    const char* field = ts_tree_cursor_current_field_name(&cursor);
    const std::size_t start = ts_node_start_byte(from);
    std::string_view text = source.substr(start, ts_node_end_byte(from) - start);
    if (type == "preproc_arg")  // the grammar lets it run on over a comment
      text = text.substr(0, text.substr(0, text.find("//")).find_last_not_of(" \t\r") + 1);
    Node& node = nodes.emplace_back(Node{ts_node_is_named(from) ? role_of(type) : Role::kMark, type,
                                         field != nullptr ? field : "", text, start,
                                         int(ts_node_start_point(from).row) + 1, parent});
    if (parent != nullptr) parent->children.push_back(&node);
    if (parent != nullptr && node.role != Role::kMark) parent->parts.push_back(&node);
    if (!ts_tree_cursor_goto_first_child(&cursor)) return true;
    do {
      if (depth == kDeepestTree || !copy(&node, depth + 1)) return false;
    } while (ts_tree_cursor_goto_next_sibling(&cursor));
    return ts_tree_cursor_goto_parent(&cursor);
  }
};

// After `#define REP(i, n) for (…)`, a use reads as the grammar's `if (i, n)` does.
std::string with_loop_macros_as_ifs(std::string text, const std::vector<Node>& nodes) {
  for (const Node& macro : nodes) {
    const Node* body = macro.type == "preproc_function_def" ? macro.child("value") : nullptr;
    if (body == nullptr || !body->text.starts_with("for") || body->text.ends_with(';')) continue;
    const std::string_view name = macro.child("name")->text;
    for (const Node& use : nodes) {
      if (use.text != name || name.size() < 2 || macro.contains(use)) continue;
      text.replace(use.start, name.size(), std::string("if").append(name.size() - 2, ' '));
    }
  }
  return text;
}

const Node* sibling(const Node& node, std::ptrdiff_t step) {
  if (node.parent == nullptr) return nullptr;
  const auto& all = node.parent->parts;
  const std::ptrdiff_t at = std::ranges::find(all, &node) - all.begin() + step;
  return at >= 0 && at < std::ssize(all) ? all[at] : nullptr;
}

}  // namespace

const Node* Node::child(std::string_view field_name) const {
  const auto found = std::ranges::find(children, field_name, &Node::field);
  return found == children.end() ? nullptr : *found;
}

const Node* Node::inside(Role outer) const {
  return parent == nullptr || parent->role == outer ? parent : parent->inside(outer);
}

const Node* Node::next() const { return sibling(*this, 1); }
const Node* Node::previous() const { return sibling(*this, -1); }

Syntax::Syntax(std::string source, Dialect dialect)
    : source_(std::move(source)), dialect_(dialect) {
  if (dialect != Dialect::kCommand && source_.size() <= kLargestSource) parse(source_);
  if (const std::string text = with_loop_macros_as_ifs(source_, nodes_); text != source_) {
    parse(text);
    for (Node& node : nodes_) {
      if (node.role == Role::kIf && node.children[0]->text != text.substr(node.start, 2))
        node.role = Role::kLoop;
    }
  }
  if (nodes_.empty()) {
    nodes_.push_back({Role::kOther, "", "", source_, 0, 1});
    flawed_ = true;
  }
}

void Syntax::parse(const std::string& text) {
  const std::unique_ptr<TSParser, decltype(&ts_parser_delete)> parser(ts_parser_new(),
                                                                      ts_parser_delete);
  ts_parser_set_language(parser.get(), kGrammars.at(static_cast<std::size_t>(dialect_))());
  const std::unique_ptr<TSTree, decltype(&ts_tree_delete)> tree(
      ts_parser_parse_string(parser.get(), nullptr, text.data(), text.size()), ts_tree_delete);
  const TSNode root = ts_tree_root_node(tree.get());
  flawed_ = ts_node_has_error(root);
  nodes_.clear();
  nodes_.reserve(ts_node_descendant_count(root));
  Copier copier{source_, nodes_, ts_tree_cursor_new(root)};
  if (!copier.copy(nullptr, 0)) nodes_.clear();
  ts_tree_cursor_delete(&copier.cursor);
}

const Node& Syntax::around(std::size_t start, std::size_t end) const {
  for (const Node* node = &root();;) {
    const auto inner = std::ranges::find_if(node->children, [&](const Node* child) {
      return child->start <= start && end <= child->end();
    });
    if (inner == node->children.end()) return *node;
    node = *inner;
  }
}

int Syntax::line_at(std::size_t offset) const {
  return 1 + int(std::ranges::count(std::string_view(source_).substr(0, offset), '\n'));
}

std::string_view Syntax::line(int number) const {
  std::string_view rest = source_;
  for (int at = 1; at < number && !rest.empty(); ++at) {
    rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
  }
  return rest.substr(0, number < 1 ? 0 : rest.find_first_of("\r\n"));
}

const Node& callee(const Node& call) {
  const Node* name = call.child("name");  // Java
  if (name == nullptr) name = call.children.front();
  while (name->role == Role::kMember || name->type == "qualified_identifier") {
    name = name->children.back();
  }
  return *name;
}

Nodes arguments(const Node& call) {
  const Node* list = call.children.back();
  return list->role == Role::kArguments ? list->parts : std::vector{list};
}

const Node& indexed(const Node& subscript) { return *subscript.children.front(); }

const Node& index(const Node& subscript) {
  const Node& last = *subscript.parts.back();
  return last.type == "subscript_argument_list" && !last.parts.empty() ? *last.parts[0] : last;
}

const Node& base(const Node& expression) {
  const Role role = expression.role;
  const bool wraps =
      role == Role::kSubscript || role == Role::kMember || role == Role::kParentheses;
  return wraps && !expression.parts.empty() ? base(*expression.parts.front()) : expression;
}

std::string_view function_name(const Node& function) {
  const Node* name = function.child("name");
  for (const Node* inner = function.child("declarator"); inner != nullptr;) {
    name = inner;
    inner = inner->child("declarator");
  }
  return name != nullptr && name->children.empty() ? name->text : "";
}

}  // namespace gabarito
