#include "diagnosis/indexing.h"

#include <algorithm>

#include "diagnosis/arrays.h"
#include "diagnosis/fault_phrases.h"
#include "diagnosis/forms.h"
#include "syntax/places.h"
#include "text/search.h"

namespace gabarito {
namespace {

// The blanks are the index and the room.
constexpr std::string_view kWithNumbers =
    "index {} out of bounds for type '{}'\nIndex {} out of bounds for length {}\n"
    "out-of-bounds index {}, but container only holds {} \n"
    "__n (which is {}) >= {}(which is {})";
constexpr std::string_view kWithoutNumbers =
    "index out of range\nAssertion '__n < this->size()'\n"
    "Assertion '__pos <= size()'\nIndexOutOfBoundsException";

struct Overrun {
  std::string index;
  std::optional<int> room;
};

Overrun numbers_of(const Crash& crash) {
  const auto blanks = fit(crash.what, kWithNumbers);
  if (!blanks) return {};
  std::string_view room = (*blanks)[2].empty() ? (*blanks)[1] : (*blanks)[2];
  room.remove_prefix(room.find('[') + 1);  // of a type, such as "int [100][6]" or "int [*]"
  const bool known = room.find_first_of("0123456789") == 0;
  return {snippet((*blanks)[0]), known ? std::optional(leading_number(room)) : std::nullopt};
}

// 0 for `a[i]`, 1 for `a[i][j]`.
std::size_t depth_of(const Node& subscript) {
  const Node& inner = indexed(subscript);
  return inner.role == Role::kSubscript ? 1 + depth_of(inner) : 0;
}

const Variable* array_of(const Evidence& evidence, const Node& subscript) {
  const Node& inner = indexed(subscript);
  return inner.role == Role::kSubscript ? array_of(evidence, inner) : evidence.variables.of(inner);
}

std::optional<double> declared_room(const Evidence& evidence, const Node& subscript) {
  const Variable* array = array_of(evidence, subscript);
  const std::size_t depth = depth_of(subscript);
  if (array == nullptr || depth >= array->sizes.size()) return std::nullopt;
  return constant_value(*array->sizes[depth], evidence.variables);
}

const Node* marked_subscript(const Evidence& evidence, const Crash& crash) {
  const Syntax& syntax = evidence.syntax;
  if (crash.column == 0) return nullptr;
  const std::size_t margin =
      syntax.dialect() == Dialect::kPython ? syntax.line(crash.line()).find_first_not_of(" \t") : 0;
  const Node* mark = node_at(syntax, crash.line(), crash.column + int(margin));
  return mark != nullptr && is_one_of(mark->text, "[ ]") ? mark->inside(Role::kSubscript) : nullptr;
}

// Those that the report does not rule out. None if the line also reaches an array in another way.
Nodes suspects(const Evidence& evidence, const Crash& crash, const Overrun& overrun) {
  if (const Node* marked = marked_subscript(evidence, crash)) return {marked};
  const Syntax& syntax = evidence.syntax;
  for (const Node* call : on_line(syntax, crash.line(), Role::kCall)) {
    if (!is_one_of(callee(*call).text, "max min abs size length len range") && !reads(*call) &&
        !prints(*call) && function_named(syntax, callee(*call).text) == nullptr)
      return {};
  }
  Nodes all = on_line(syntax, crash.line(), Role::kSubscript);
  std::erase_if(all, [&](const Node* subscript) {
    const auto room = declared_room(evidence, *subscript);
    const auto position = constant_value(index(*subscript), evidence.variables);
    return (room && overrun.room && *room != *overrun.room) ||
           (position && !overrun.index.empty() && *position != leading_number(overrun.index));
  });
  return all;
}

bool is_written(const Node& node) {
  const Node& parent = *node.parent;
  if (parent.role == Role::kSubscript) return &indexed(parent) == &node && is_written(parent);
  return parent.role == Role::kUpdate || (parent.role == Role::kAssignment && node.field == "left");
}

// The line that gives the array its size: that of its declaration, unless it is assigned again.
std::optional<int> origin_of(const Evidence& evidence, const Node& subscript) {
  const Variable* array = array_of(evidence, subscript);
  if (array == nullptr || mentions(array->name->parent->type, {"parameter", "for_"}))
    return std::nullopt;
  return common_line(nodes_where(evidence.syntax, [&](const Node& node) {
    return &node == array->name || (node.field == "left" && node.parent->role != Role::kBinary &&
                                    evidence.variables.of(node) == array);
  }));
}

Text explain_exactly(const Evidence& evidence, int line, const Node& subscript,
                     const Overrun& overrun) {
  const std::string array = snippet(indexed(subscript).text);
  const auto origin = origin_of(evidence, subscript);
  const Text subject =
      origin ? say::kArrayFrom(array, *origin) : verbatim(formatted("`{}`", array));
  const Text use = (is_written(subscript) ? say::kWritesAt : say::kUsesAt)(
      line,
      overrun.index.empty() ? snippet(subscript.text) : formatted("{}[{}]", array, overrun.index));
  if (!overrun.room) return say::kHasNoSuchPosition(use, subject);
  const int room = *overrun.room;
  return room == 0 ? say::kIsEmpty(use, subject) : say::kHasRoom(use, subject, room, room - 1);
}

// `whole` is the one expression that holds every suspect, if there is one.
Text explain_loosely(const Evidence& evidence, int line, const Node* whole,
                     const Overrun& overrun) {
  const Text which = whole != nullptr ? say::kAnIndexOf(snippet(whole->text)) : say::kAnIndex();
  Text text = overrun.room ? say::kSomeIndexAt(line, which, overrun.index, *overrun.room)
                           : say::kSomeIndexOutside(line, which);
  const auto origin = whole != nullptr ? origin_of(evidence, *whole) : std::nullopt;
  return origin ? say::kComesFrom(text, snippet(base(*whole).text), *origin) : text;
}

// A sanitizer saw an address beside a variable or a block. An index need not be the cause: scanf
// and memset do that too.
Text explain_address(const Evidence& evidence, const Crash& crash) {
  for (const Node* name : on_line(evidence.syntax, crash.line(), Role::kName)) {
    const Variable* variable = evidence.variables.of(*name);
    if (variable == nullptr || name->text != crash.overrun) continue;

    const int room = variable->sizes.empty()
                         ? 0
                         : int(constant_value(*variable->sizes[0], evidence.variables).value_or(0));
    const Text outside = say::kGoesOutside(crash.line(), snippet(name->text), variable->name->line);
    return room > 0 ? say::kItHasRoom(outside, room, room - 1) : outside;
  }
  const Text outside = say::kGoesOutsideMemory(crash.line());
  if (crash.allocated_on > 0) return say::kAllocatedOn(outside, crash.allocated_on);
  return crash.overrun.empty() ? outside : say::kNearestVariable(outside, snippet(crash.overrun));
}

}  // namespace

std::optional<Text> explain_index(const Evidence& evidence, const Crash& crash) {
  if (fit(crash.what, "buffer-overflow\nbuffer-underflow")) return explain_address(evidence, crash);
  if (!fit(crash.what, kWithNumbers) && !fit(crash.what, kWithoutNumbers)) return std::nullopt;
  const Overrun overrun = numbers_of(crash);
  const Nodes found = suspects(evidence, crash, overrun);
  const Node* first = found.empty() ? nullptr : found.front();
  const auto is_same = [&](const Node* other) { return other->text == first->text; };
  const auto is_part = [&](const Node* other) { return first->text.starts_with(other->text); };
  return first != nullptr && std::ranges::all_of(found, is_same)
             ? explain_exactly(evidence, crash.line(), *first, overrun)
             : explain_loosely(evidence, crash.line(),
                               std::ranges::all_of(found, is_part) ? first : nullptr, overrun);
}

}  // namespace gabarito
