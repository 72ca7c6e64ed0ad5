// Edits that leave the answer alone in the output.
#include <algorithm>
#include <cctype>

#include "library/text/search.h"
#include "program/edits/editor.h"
#include "program/edits/slips.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

// A prompt is written there too.
bool writes_to_output(const Idioms& idioms, const Node& node) {
  if (node.role == Role::kCall && is_one_of(callee(node).text, idioms.prompting_calls))
    return !arguments(node).empty();
  return prints(node) && !mentions(node.text, {"cerr", "stderr", ".err"});
}

// The literal with only its blanks for values, and a last line break.
std::string without_words(const Node& literal) {
  std::string_view text = literal.text;
  const std::size_t opening = text.find_first_of("\"'`");
  std::string kept(text.substr(0, opening + 1));
  for (const Node* part : literal.parts) {
    if (part->is(Trait::kInterpolation)) kept += part->text;
  }
  for (std::size_t at = 0; (at = text.find_first_of("%{", at)) != std::string_view::npos; ++at) {
    if (text[at] == '%') kept += text.substr(at, text.find_first_of("diufs\"", at) + 1 - at);
    if (text.substr(at).starts_with("{}")) kept += "{}";
  }
  return kept + (mentions(text, {"\\n\"", "\\n'"}) ? "\\n" : "") + text[opening];
}

bool has_words(const Node& literal) {
  const std::string kept = without_words(literal);
  const auto visible = [](std::string_view text) {
    return std::ranges::count_if(text, [](unsigned char byte) { return std::isspace(byte) == 0; });
  };
  return visible(literal.text) > visible(kept);
}

}  // namespace

void edit_output(Editor& editor) {
  Changes all_words;
  Changes all_prints;
  for (const Node& node : editor.syntax.nodes()) {
    if (!writes_to_output(editor.idioms, node)) continue;
    const Node* whole = &node;
    while (whole->parent->role == Role::kBinary) whole = whole->parent;
    for (const Node* literal : all_in(*whole)) {
      if (literal->role != Role::kString || !has_words(*literal)) continue;
      all_words.push_back({literal, without_words(*literal)});
      editor.offer({all_words.back()}, slip::kWords, *whole, 0.9);
    }
    if (whole->parent->role != Role::kAction || !is_statement(*whole->parent)) continue;
    all_prints.push_back({whole->parent, ""});
    editor.offer({all_prints.back()}, slip::kExtraOutput, *whole, 0.8);
  }
  if (!all_words.empty()) editor.offer(all_words, slip::kWords, *all_words[0].node, 1);
  if (all_prints.size() < 2) return;
  all_prints.pop_back();
  editor.offer(all_prints, slip::kExtraOutput, *all_prints[0].node, 1.1);
}

}  // namespace gabarito
