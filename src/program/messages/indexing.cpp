// Which index was out of range.
#include <algorithm>

#include "library/text/search.h"
#include "program/messages/explanations.h"
#include "program/messages/rules.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

struct Overrun {
  std::string index;
  std::optional<int> room;
};

Overrun numbers_of(const Blanks& blanks) {
  std::string_view room = blanks[2].empty() ? blanks[1] : blanks[2];
  room.remove_prefix(room.find('[') + 1);  // of a type, such as "int [100][6]" or "int [*]"
  const bool known = room.find_first_of("0123456789") == 0;
  return {snippet(blanks[0]), known ? std::optional(leading_number(room)) : std::nullopt};
}

// 0 for `a[i]`, 1 for `a[i][j]`.
std::size_t depth_of(const Node& subscript) {
  const Node& inner = indexed(subscript);
  return inner.role == Role::kSubscript ? 1 + depth_of(inner) : 0;
}

const Variable* array_of(const Message& message, const Node& subscript) {
  const Node& inner = indexed(subscript);
  return inner.role == Role::kSubscript ? array_of(message, inner) : message.variables.of(inner);
}

std::optional<double> declared_room(const Message& message, const Node& subscript) {
  const Variable* array = array_of(message, subscript);
  const std::size_t depth = depth_of(subscript);
  if (array == nullptr || depth >= array->sizes.size()) return std::nullopt;
  return constant_value(*array->sizes[depth], message.variables);
}

const Node* marked_subscript(const Message& message, const Crash& crash) {
  const Syntax& syntax = message.syntax;
  if (crash.column == 0) return nullptr;
  const std::size_t margin =
      crash.column_skips_margin ? syntax.line(crash.line()).find_first_not_of(" \t") : 0;
  const Node* mark = node_at(syntax, crash.line(), crash.column + int(margin));
  return mark != nullptr && is_one_of(mark->text, "[ ]") ? mark->inside(Role::kSubscript) : nullptr;
}

// Those that the report does not rule out. None if the line also reaches an array in another way.
Nodes suspects(const Message& message, const Crash& crash, const Overrun& overrun) {
  if (const Node* marked = marked_subscript(message, crash)) return {marked};
  const Syntax& syntax = message.syntax;
  for (const Node* call : on_line(syntax, crash.line(), Role::kCall)) {
    if (!is_one_of(callee(*call).text, "max min abs size length len range") && !reads(*call) &&
        !prints(*call) && function_named(syntax, callee(*call).text) == nullptr)
      return {};
  }
  Nodes all = on_line(syntax, crash.line(), Role::kSubscript);
  std::erase_if(all, [&](const Node* subscript) {
    const auto room = declared_room(message, *subscript);
    const auto position = constant_value(index(*subscript), message.variables);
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

bool is_handed_over(const Node& owner) {
  return owner.is(Trait::kParameter) || owner.is(Trait::kParameters) || owner.role == Role::kLoop ||
         owner.is(Trait::kComprehension);
}

// The line that gives the array its size: that of its declaration, unless it is assigned again.
std::optional<int> origin_of(const Message& message, const Node& subscript) {
  const Variable* array = array_of(message, subscript);
  if (array == nullptr || is_handed_over(*array->name->parent)) return std::nullopt;
  return common_line(nodes_where(message.syntax, [&](const Node& node) {
    return &node == array->name || (node.field == "left" && node.parent->role != Role::kBinary &&
                                    message.variables.of(node) == array);
  }));
}

Text explain_exactly(const Message& message, int line, const Node& subscript,
                     const Overrun& overrun) {
  const std::string array = snippet(indexed(subscript).text);
  const auto origin = origin_of(message, subscript);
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
Text explain_loosely(const Message& message, int line, const Node* whole, const Overrun& overrun) {
  const Text which = whole != nullptr ? say::kAnIndexOf(snippet(whole->text)) : say::kAnIndex();
  Text text = overrun.room ? say::kSomeIndexAt(line, which, overrun.index, *overrun.room)
                           : say::kSomeIndexOutside(line, which);
  const auto origin = whole != nullptr ? origin_of(message, *whole) : std::nullopt;
  return origin ? say::kComesFrom(text, snippet(base(*whole).text), *origin) : text;
}

}  // namespace

std::optional<Cause> bad_index(const Message& message) {
  const Crash& crash = *message.crash;
  const Overrun overrun = numbers_of(message.blanks);
  const Nodes found = suspects(message, crash, overrun);
  const Node* first = found.empty() ? nullptr : found.front();
  const auto is_same = [&](const Node* other) { return other->text == first->text; };
  const auto is_part = [&](const Node* other) { return first->text.starts_with(other->text); };
  const Text words =
      first != nullptr && std::ranges::all_of(found, is_same)
          ? explain_exactly(message, crash.line(), *first, overrun)
          : explain_loosely(message, crash.line(),
                            std::ranges::all_of(found, is_part) ? first : nullptr, overrun);
  return rule::kBadIndex(words).at(crash.line());
}

}  // namespace gabarito
