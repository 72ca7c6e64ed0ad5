#include "causes/search/schema.h"

#include <algorithm>
#include <cstdlib>

#include "causes/search/probes.h"
#include "library/text/format.h"
#include "library/text/search.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

using Where = Change::Where;

}  // namespace

std::string Schema::add(const Changes& changes) {
  constexpr std::size_t kWrapping = 20;
  std::string variant;
  const Changes whole = *by_slot(syntax_, changes);
  for (const auto& [node, text, where] : whole) {
    const std::size_t probe = probe_number(syntax_, *node, where);
    std::vector<Choice>& choices = choices_[probe];
    const std::size_t at = std::ranges::find(choices, text, &Choice::code) - choices.begin();
    if (at == choices.size()) {
      choices.push_back({text});
      bytes_ += text.size() - std::ranges::count(text, ' ') + kWrapping;
    }
    variant += formatted("{} {} ", probe, at + 1);
  }
  return variant;
}

const std::string& Schema::write() {
  source_ = harness_of(syntax_).prelude;
  write(syntax_.root());
  return source_ += '\n';
}

void Schema::write(const Node& node) {
  const auto rewrite = harness_of(syntax_).rewrite;
  std::vector<Harness::Piece> pieces;
  if (rewrite != nullptr && node.parent != nullptr) {
    const auto chooses = [&](const Node* part) { return has_choices(*part); };
    pieces = rewrite(node, std::ranges::any_of(all_in(node), chooses));
  }
  if (pieces.empty()) pieces.emplace_back(&node);
  write_gap(node, Where::kBefore);
  for (const Harness::Piece& piece : pieces) {
    if (const auto* text = std::get_if<std::string>(&piece)) {
      source_ += *text;
    } else {
      const Node& part = *std::get<const Node*>(piece);
      &part == &node ? write_slot(part) : write(part);
    }
  }
  write_gap(node, Where::kAfter);
}

void Schema::write_slot(const Node& node) {
  const std::size_t probe = probe_number(syntax_, node, Where::kInstead);
  const std::string call = probe_call(syntax_, probe);
  Slot slot = slot_at(syntax_, node);
  if ((slot == Slot::kValue || slot == Slot::kStep) && !has_choices(node)) slot = Slot::kNone;
  if (slot == Slot::kStatement) {
    source_ += formatted("{{ if ({} == 0) {{ ", call);
    write_inside(node);
    source_ += " } else {";
    write_choices(probe, "\nif ({0} == {1}) {{ {2}\n}}");
    source_ += "} }";
  } else if (slot == Slot::kCondition) {
    source_ += formatted("({} == 0 && (", call);
    write_inside(node);
    source_ += ")";
    write_choices(probe, "\n|| {0} == {1} && ({2}\n)");
    source_ += ")";
  } else if (slot == Slot::kValue) {
    source_ += "(";
    write_choices(
        probe, node.is(Trait::kMacroBody) ? "{0} == {1} ? ({2}) : " : "\n{0} == {1} ? ({2}) :\n");
    write_inside(node);
    source_ += ")";
  } else if (slot == Slot::kStep) {
    const std::string ignored = formatted("{}(", harness_of(syntax_).ignores);
    source_ += ignored;
    write_choices(probe, "\n{0} == {1} ? " + ignored + "{2}) :\n");
    source_ += ignored;
    write_inside(node);
    source_ += "))";
  } else {
    if (node.role == Role::kDeclaration && has_gaps(node)) source_ += call + "; ";
    write_inside(node);
  }
}

void Schema::write_inside(const Node& node) {
  std::size_t at = node.start;
  for (const Node* child : node.children) {
    source_.append(syntax_.source(), at, child->start - at);
    write(*child);
    at = child->end();
  }
  source_.append(syntax_.source(), at, node.end() - at);
}

void Schema::write_gap(const Node& statement, Where where) {
  write_choices(probe_number(syntax_, statement, where), "\nif ({0} == {1}) {{ {2}\n}}");
}

void Schema::write_choices(std::size_t probe, std::string_view format) {
  const auto found = choices_.find(probe);
  if (found == choices_.end()) return;
  const std::string chosen = probe_choice(syntax_, probe);
  for (std::size_t number = 1; Choice & choice : found->second) {
    const bool loops = mentions(choice.code, {"for", "while"});
    const std::string code = loops ? *with_fuel(choice.code, syntax_.language()) : choice.code;
    choice.start = source_.size();
    if (!choice.withdrawn)
      source_ += vformatted(format, fmt::make_format_args(chosen, number, code));
    choice.end = source_.size();
    ++number;
  }
}

bool Schema::has_choices(const Node& node) const {
  const auto found = choices_.find(probe_number(syntax_, node, Where::kInstead));
  return found != choices_.end() && !std::ranges::all_of(found->second, &Choice::withdrawn);
}

// An error in one choice of a first value may be reported at another, or where the value is used.
bool Schema::withdraw_refused(std::string_view words, bool all_values) {
  std::vector<std::size_t> starts{0, 0};
  for (std::size_t at = 0; (at = source_.find('\n', at)) != std::string::npos;)
    starts.push_back(++at);
  std::vector<std::size_t> blamed;
  for (const CompilerLine& error : syntax_.language().messages.read_compiler(words)) {
    for (const std::size_t line : error.is_error ? error.blamed : std::vector<int>())
      blamed.push_back(starts[std::min(line, starts.size() - 1)]);
  }

  bool any = false;
  for (auto& [probe, choices] : choices_) {
    const bool whole = all_values && slot_at(syntax_, probed_node(syntax_, probe)) == Slot::kValue;
    for (Choice& choice : choices) {
      const auto is_within = [&](std::size_t at) {
        return choice.start < at && at + 1 < choice.end;
      };
      if (!choice.withdrawn && (whole || std::ranges::any_of(blamed, is_within)))
        any = choice.withdrawn = true;
    }
  }
  return any;
}

bool Schema::is_withdrawn(std::string_view variant) const {
  const auto words = split(variant, " ");
  for (std::size_t i = 0; i < words.size(); i += 2) {
    if (choices_.at(std::atoll(words[i].data()))[std::atoll(words[i + 1].data()) - 1].withdrawn)
      return true;
  }
  return false;
}

}  // namespace gabarito
