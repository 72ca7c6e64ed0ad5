#include "program/syntax/syntax.h"

#include <tree_sitter/api.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "library/text/search.h"
#include "program/language.h"

namespace gabarito {
namespace {

constexpr std::size_t kLargestSource = 200'000;
constexpr int kDeepestTree = 250;
constexpr std::size_t kFewNodes = 2500;  // beyond these, much of a source is mostly a template

constexpr std::uint64_t bit(Trait trait) { return std::uint64_t{1} << unsigned(trait); }

bool is_listed_in(std::string_view type, std::string_view list) {
  return std::ranges::any_of(split(list, " "), [&](std::string_view entry) {
    return entry.starts_with('*') ? type.ends_with(entry.substr(1)) : type == entry;
  });
}

std::pair<Role, std::uint64_t> role_and_traits(const Grammar& grammar, std::string_view type) {
  static std::map<std::pair<const Grammar*, std::string_view>, std::pair<Role, std::uint64_t>>
      known;
  const auto [entry, is_new] = known.try_emplace({&grammar, type}, Role::kOther, 0);
  if (!is_new) return entry->second;
  for (const auto& [role, types] : grammar.roles) {
    if (is_listed_in(type, types)) entry->second.first = role;
  }
  for (const auto& [trait, types] : grammar.traits) {
    if (is_listed_in(type, types)) entry->second.second |= bit(trait);
  }
  return entry->second;
}

bool uses_one_of(const Node& node, std::string_view names) {
  if (node.role == Role::kBinary)
    return is_one_of(node.children[1]->text, "<< >>") && is_one_of(node.children[0]->text, names);
  return node.role == Role::kCall &&
         (is_one_of(callee(node).text, names) ||
          is_one_of(node.text.substr(0, node.text.find('.') + 1), names));
}

// Copies a tree into `nodes`, which has room for all of it.
struct Copier {
  const Grammar& grammar;
  std::string_view source;
  std::vector<Node>& nodes;
  TSTreeCursor cursor;
  const Syntax::Spans& unused;  // these are left as one node each

  bool copy(Node* parent, int depth) {
    const TSNode from = ts_tree_cursor_current_node(&cursor);
    const std::string_view type = ts_node_type(from);
    Node node{Role::kMark};
    if (ts_node_is_named(from)) std::tie(node.role, node.traits) = role_and_traits(grammar, type);
    if (node.is(Trait::kIgnored)) return true;
    const char* field = ts_tree_cursor_current_field_name(&cursor);
    const std::size_t start = ts_node_start_byte(from);
    std::string_view text = source.substr(start, ts_node_end_byte(from) - start);
    if (node.is(Trait::kMacroBody))  // the grammar lets it run on over a comment
      text = text.substr(0, text.substr(0, text.find("//")).find_last_not_of(" \t\r") + 1);
    Node& added =
        nodes.emplace_back(Node{node.role, node.traits, type, field != nullptr ? field : "", text,
                                start, int(ts_node_start_point(from).row) + 1, parent});
    if (parent != nullptr) parent->children.push_back(&added);
    if (parent != nullptr && node.role != Role::kMark) parent->parts.push_back(&added);
    if (parent != nullptr && unused.contains(text.data()) &&
        unused.at(text.data()) == text.size()) {
      added.role = Role::kOther;
      added.traits = bit(Trait::kNotEdited);
      return true;
    }
    if (!ts_tree_cursor_goto_first_child(&cursor)) return true;
    do {
      if (depth == kDeepestTree || !copy(&added, depth + 1)) return false;
    } while (ts_tree_cursor_goto_next_sibling(&cursor));
    return ts_tree_cursor_goto_parent(&cursor);
  }
};

// The functions and classes that no code in use names.
Syntax::Spans unused_definitions(const std::vector<Node>& nodes) {
  std::multimap<std::string_view, const Node*> unused;
  for (const Node& node : nodes) {
    const Node* body = node.child("body");
    const std::string_view name = body != nullptr ? function_name(node) : "";
    if (!name.empty() && !mentions(node.text, {" main("}) && name != "main" &&
        !name.starts_with("__"))
      unused.emplace(name, &node);
  }
  std::set<const Node*> skipped;
  for (const auto& [name, definition] : unused) skipped.insert(definition);
  for (Nodes waiting{&nodes.front()}; !waiting.empty();) {
    const Node& node = *waiting.back();
    waiting.pop_back();
    std::ranges::copy_if(node.children, std::back_inserter(waiting),
                         [&](const Node* child) { return !skipped.contains(child); });
    if (!node.children.empty()) continue;
    for (const std::string_view word : split(node.text, " \t()<>,;.:[]{}*&=")) {
      while (const auto named = unused.extract(word)) waiting.push_back(named.mapped());
    }
  }
  Syntax::Spans spans;
  for (const auto& [name, definition] : unused)
    spans[definition->text.data()] = definition->text.size();
  return spans;
}

// The length of the comment or string that `text` starts with, or 0.
std::size_t prose_length(std::string_view text, const Grammar& grammar) {
  using Fence = std::pair<std::string_view, std::string_view>;
  const Fence line_comment{grammar.line_comment, "\n"};
  for (const auto& [open, close] :
       {line_comment, Fence{"/*", "*/"}, Fence{R"(""")", R"(""")"}, Fence{"'''", "'''"},
        Fence{"\"", "\""}, Fence{"'", "'"}, Fence{"`", "`"}}) {
    if (!text.starts_with(open)) continue;
    std::size_t end = open.size();
    while (end < text.size() && !text.substr(end).starts_with(close)) {
      end += text[end] == '\\' ? 2 : 1;
    }
    return std::min(end + close.size(), text.size());
  }
  return 0;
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

Syntax::Syntax(std::string source, const ProgrammingLanguage& language)
    : source_(std::move(source)), language_(language) {
  if (grammar().parser != nullptr && source_.size() <= kLargestSource) parse(source_);
  const std::string text = grammar().reword != nullptr ? grammar().reword(*this) : source_;
  if (text != source_) parse(text);
  if (nodes_.size() > kFewNodes) parse(text, unused_definitions(nodes_));
  const std::string_view constant = grammar().constant_word;
  for (Node& node : nodes_) {
    // A macro that makes a loop was reworded as an `if`.
    if (node.role == Role::kIf && !text.substr(node.start, 4).starts_with(node.children[0]->text))
      node.role = Role::kLoop;
    if (uses_one_of(node, grammar().reading)) node.traits |= bit(Trait::kReads);
    if (uses_one_of(node, grammar().printing)) node.traits |= bit(Trait::kPrints);
    if (!constant.empty() && node.parent != nullptr && node.text.starts_with(constant))
      node.traits |= bit(Trait::kNotVaried);
  }
  if (nodes_.empty()) {
    nodes_.push_back({Role::kOther, 0, "", "", source_, 0, 1});
    flawed_ = true;
  }
}

const Grammar& Syntax::grammar() const { return language_.grammar; }

void Syntax::parse(const std::string& text, const Spans& unused) {
  const std::unique_ptr<TSParser, decltype(&ts_parser_delete)> parser(ts_parser_new(),
                                                                      ts_parser_delete);
  ts_parser_set_language(parser.get(), grammar().parser());
  const std::unique_ptr<TSTree, decltype(&ts_tree_delete)> tree(
      ts_parser_parse_string(parser.get(), nullptr, text.data(), text.size()), ts_tree_delete);
  const TSNode root = ts_tree_root_node(tree.get());
  flawed_ = ts_node_has_error(root);
  nodes_.clear();
  nodes_.reserve(ts_node_descendant_count(root));
  Copier copier{grammar(), source_, nodes_, ts_tree_cursor_new(root), unused};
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

const Node& callee(const Node& call) {
  const Node* name = call.child("name");
  if (name == nullptr) name = call.children.front();
  while (name->role == Role::kMember || name->is(Trait::kQualifiedName)) {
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
  return last.is(Trait::kIndexList) && !last.parts.empty() ? *last.parts[0] : last;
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

std::string bare_code(std::string_view source, const Grammar& grammar) {
  const auto in_word = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; };
  std::string code = " ";
  while (!source.empty()) {
    std::size_t length = prose_length(source, grammar);
    if (length == 0) {
      length = std::max<std::size_t>(std::ranges::find_if_not(source, in_word) - source.begin(), 1);
      if (source.front() > ' ') code.append(source.substr(0, length)) += ' ';
    }
    source.remove_prefix(length);
  }
  return code;
}

}  // namespace gabarito
