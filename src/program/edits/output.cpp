// Edits of what is printed, and of how it is written.
#include <algorithm>
#include <span>
#include <tuple>

#include "library/text/search.h"
#include "program/edits/editor.h"
#include "program/edits/slips.h"
#include "program/syntax/literals.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

using Kind = Stretch::Kind;

Nodes literals_in(const Node& printer) {
  Nodes literals = all_in(printer);
  std::erase_if(literals, [](const Node* node) { return node->role != Role::kString; });
  return literals;
}

bool has(const Node& literal, Kind kind) {
  return std::ranges::count(stretches_of(literal), kind, &Stretch::kind) > 0;
}

bool has_blank(const Node& printer) {
  return std::ranges::any_of(literals_in(printer),
                             [](const Node* literal) { return has(*literal, Kind::kBlank); });
}

// Its whole statement, if it is one.
const Node* statement_of(const Node& printer) {
  const Node& outer = *printer.parent;
  return outer.role == Role::kAction && is_statement(outer) ? &outer : nullptr;
}

// A blank, for the decimal places or the zeros that the answers have.
std::string reformatted(const Editor& editor, std::string_view blank) {
  const auto& [decimals, width] = std::tie(editor.clues.decimals, editor.clues.width);
  if (blank.starts_with('%')) {
    const std::string_view type = blank.substr(blank.find_first_not_of("%-+#*.0123456789"));
    if (decimals && mentions("fFeEgG", {type.substr(type.size() - 1)}))
      return formatted("%.{}{}f", *decimals, type.substr(0, type.size() - 1));
    if (width && mentions("diu", {type.substr(type.size() - 1)}))
      return formatted("%0{}{}", *width, type);
  } else if (blank.starts_with('{') && (decimals || width)) {
    const std::string_view value = blank.substr(0, blank.find_first_of(":}"));
    return decimals ? formatted("{}:.{}f}}", value, *decimals)
                    : formatted("{}:0{}}}", value, *width);
  } else if (blank.starts_with("${") && (decimals || width)) {
    const std::string value = formatted("({})", blank.substr(2, blank.size() - 3));
    return formatted("${{{}}}", decimals ? written(editor.idioms.with_decimals, value, *decimals)
                                         : written(editor.idioms.padded, value, *width));
  }
  return std::string(blank);
}

std::string reworded(const Clues& clues, const Stretch& stretch) {
  for (const auto& [got, wanted] : clues.rewordings) {
    if (stretch.text() == got) return escaped(wanted);
  }
  return std::string(stretch.code);
}

// A value that is printed with no format.
std::string formatted_value(const Editor& editor, const Node& value) {
  const Idioms& idioms = editor.idioms;
  const Clues& clues = editor.clues;
  const bool is_rounded =
      value.role == Role::kCall && is_one_of(callee(value).text, "round toFixed");
  const Node* bare = &value;
  if (is_rounded && callee(value).text == "toFixed") bare = value.children[0]->parts.front();
  if (is_rounded && callee(value).text == "round" && arguments(value).size() == 2)
    bare = arguments(value)[0];
  if (clues.decimals && !idioms.with_decimals.empty())
    return written(idioms.with_decimals, operand(*bare), *clues.decimals);
  if (clues.width && !idioms.padded.empty())
    return written(idioms.padded, operand(value), *clues.width);
  return std::string(value.text);
}

// With other code for each stretch. A text that goes takes along the space that would dangle.
std::string with_texts(const Node& literal,
                       const std::function<std::string(const Stretch&)>& code) {
  const std::vector<Stretch> all = stretches_of(literal);
  const auto is_gone = [&](std::size_t i) {
    return i < all.size() && all[i].kind == Kind::kText && code(all[i]).empty();
  };
  std::string text;
  bool has_value = false;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const bool dangles = all[i].code == " " &&
                         (has_value ? is_gone(i + 1) && all[i + 2].code != " " : is_gone(i - 1));
    has_value |= all[i].kind == Kind::kBlank;
    text += dangles ? "" : code(all[i]);
  }
  return text;
}

std::string without_words(const Node& literal) {
  return with_texts(literal, [](const Stretch& stretch) {
    return std::string(stretch.kind == Kind::kText ? "" : stretch.code);
  });
}

Changes literals_as_in_answers(const Editor& editor) {
  Changes changes;
  for (const Node* literal : printable_literals(editor.syntax)) {
    const std::string code = with_texts(*literal, [&](const Stretch& stretch) {
      if (stretch.kind == Kind::kBlank) return reformatted(editor, stretch.code);
      return stretch.kind == Kind::kText ? reworded(editor.clues, stretch)
                                         : std::string(stretch.code);
    });
    if (code != literal->text && !collide(changes, {{literal, code}}))
      changes.push_back({literal, code});
  }
  return changes;
}

// A prompt that has lost its words goes whole.
void drop_if_emptied(const Node& printer, Changes& changes) {
  const Nodes literals = literals_in(printer);
  const auto own =
      std::ranges::find(changes, literals.size() == 1 ? literals[0] : nullptr, &Change::node);
  if (own != changes.end() && statement_of(printer) != nullptr && !reads(printer) &&
      values_printed_by(printer).empty() &&
      own->text.find_first_not_of("\"'\\n ") == std::string::npos)
    *own = {statement_of(printer), ""};
}

// All that the differences in the output call for, together.
void follow_the_answers(Editor& editor) {
  Changes changes = literals_as_in_answers(editor);
  Changes with_values;
  for (const Node* printer : printers(editor.syntax)) {
    for (const Node* value : has_blank(*printer) ? Nodes{} : values_printed_by(*printer)) {
      const Change change{value, formatted_value(editor, *value)};
      if (change.text == value->text || collide(changes, {change})) continue;
      editor.offer({change}, slip::kFormat, *printer, 0.8);
      with_values.push_back(change);
    }
    drop_if_emptied(*printer, changes);
  }
  append(with_values, changes);
  for (Changes all : {changes, with_values}) {
    if (all.empty()) continue;
    const Node* first = std::ranges::min(all, {}, [](const Change& one) { return one.node; }).node;
    while (!is_statement(*first) && first->parent != nullptr && first->parent->parent != nullptr)
      first = first->parent;
    editor.offer_at_once(all, editor.clues.rewordings.empty() ? slip::kFormat : slip::kText, *first,
                         0.4);
  }
}

// One stretch at a time: its format, a space after it, or some text that the answers have.
void edit_literal(Editor& editor, const Node& literal, const Node& printer) {
  const std::vector<Stretch> stretches = stretches_of(literal);
  const bool is_char = editor.is_typed() && literal.text.starts_with('\'');
  for (const Stretch& stretch : std::span(stretches).first(is_char ? 0 : stretches.size() - 1)) {
    const auto offer = [&](const std::string& code, const Rule& slip, double cost) {
      const auto other = [&](const Stretch& each) {
        return each.code.data() == stretch.code.data() ? code : std::string(each.code);
      };
      editor.offer({{&literal, restated(literal, other)}}, slip, printer, cost);
    };
    const std::string code(stretch.code);
    if (stretch.kind == Kind::kBlank) offer(reformatted(editor, code), slip::kFormat, 0.8);
    if (stretch.kind == Kind::kSpace) offer("", slip::kFormat, 2);
    if (stretch.kind == Kind::kText) offer("", slip::kWords, 1.6);
    for (const std::string& text : editor.clues.missing) {
      const Rule& slip = text == " " ? slip::kFormat : slip::kText;
      offer(code + escaped(text), slip, 0.9);
      if (stretch.kind == Kind::kSpace) offer(escaped(text), slip, 1);
    }
    if (editor.is_typed() && code == "%d" && !editor.idioms.wide_blank.empty()) {
      offer(std::string(editor.idioms.wide_blank), slip::kFormat, 1.6);
      offer("%f", slip::kFormat, 2);
    }
  }
}

}  // namespace

void edit_output(Editor& editor) {
  follow_the_answers(editor);
  Changes all_words;
  Changes all_prints;
  for (const Node* printer : printers(editor.syntax)) {
    for (const Node* literal : literals_in(*printer)) {
      edit_literal(editor, *literal, *printer);
      if (!has(*literal, Kind::kText) || collide(all_words, {{literal, ""}})) continue;
      all_words.push_back({literal, without_words(*literal)});
      editor.offer({all_words.back()}, slip::kWords, *printer, 0.9);
    }
    for (const Node* value : values_printed_by(*printer)) {
      if (std::ranges::count(editor.clues.missing, " ") > 0 && !editor.idioms.spaced.empty() &&
          !has_blank(*printer))
        editor.offer({{value, written(editor.idioms.spaced, operand(*value))}}, slip::kFormat,
                     *printer, 1);
    }
    if (statement_of(*printer) == nullptr) continue;
    if (std::ranges::count(editor.clues.missing, " ") > 0 && !editor.idioms.prints_space.empty())
      editor.offer({{statement_of(*printer), std::string(editor.idioms.prints_space),
                     Change::Where::kAfter}},
                   slip::kFormat, *printer, 1.1);
    all_prints.push_back({statement_of(*printer), ""});
    editor.offer({all_prints.back()}, slip::kExtraOutput, *printer, 0.8);
  }
  if (!all_words.empty()) editor.offer(all_words, slip::kWords, *all_words[0].node, 1);
  if (all_prints.size() < 2) return;
  all_prints.pop_back();
  editor.offer(all_prints, slip::kExtraOutput, *all_prints[0].node, 1.1);
}

}  // namespace gabarito
