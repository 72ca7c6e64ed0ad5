#include <algorithm>

#include "causes/rules/rules.h"
#include "judge/phrases.h"
#include "library/text/search.h"
#include "program/messages/rules.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

Nodes strings_where(const Syntax& syntax, const std::function<bool(const Node&)>& test) {
  return nodes_where(syntax,
                     [&](const Node& node) { return node.role == Role::kString && test(node); });
}

// What a string starts with, up to its first escape or blank to fill in.
std::string_view start_of_string(const Node& string) {
  for (const Node* part : string.parts) {
    if (part->is(Trait::kStringText)) return part->text.substr(0, part->text.find_first_of("%\\{"));
  }
  return "";
}

std::optional<int> crash_line(const TestRun& run) {
  return run.crash && !run.crash->lines.empty() ? std::optional(run.crash->line()) : std::nullopt;
}

std::optional<int> file_line(const Evidence& evidence, const TestRun& run) {
  if (run.threw(Crash::Kind::kMissingFile) && crash_line(run)) return crash_line(run);
  const Sign* const outside = find_outside_file(run.outcome.signs);
  if (const Sign* opened = outside != nullptr ? outside : run.sign(Sign::Kind::kOpenedFile)) {
    const auto line = common_line(strings_where(evidence.syntax, [&](const Node& string) {
      return start_of_string(string) == opened->detail;
    }));
    if (line) return line;
  }
  return common_line(strings_where(evidence.syntax, [](const Node& string) {
    const std::string_view name = start_of_string(string);
    return name.ends_with(".txt") || name.ends_with(".in") || name.ends_with(".out");
  }));
}

std::optional<int> status_line(const Syntax& syntax, int status) {
  const Node* main = function_named(syntax, "main");
  const Nodes exits = nodes_where(syntax, [&](const Node& node) {
    if (node.role != Role::kNumber || leading_number(node.text) != status) return false;
    const Node& parent = *node.parent;
    if (parent.role == Role::kJump) return main != nullptr && node.inside(Role::kFunction) == main;
    return parent.role == Role::kArguments && parent.parent->role == Role::kCall &&
           callee(*parent.parent).text == "exit";
  });
  const Node* type = main != nullptr ? main->child("type") : nullptr;
  if (syntax.language().toolchain.main_gives_status && type != nullptr && type->text == "void")
    return main->line;
  return common_line(exits);
}

std::optional<int> pause_line(const Evidence& evidence) {
  if (const auto& failure = evidence.judgement.counterexample;
      failure && failure->run.threw(Crash::Kind::kEndOfInput))
    return crash_line(failure->run);
  return common_line(strings_where(evidence.syntax, [](const Node& string) {
    return is_one_of(start_of_string(string), "pause PAUSE Pause");
  }));
}

}  // namespace

std::optional<int> line_of_hint(const Evidence& evidence, const Cause& hint) {
  if (!hint.is_hint()) return hint.line;
  if (hint.rule == rule::kHintPause.id) return pause_line(evidence);
  if (!evidence.judgement.counterexample) return std::nullopt;
  const TestRun& run = evidence.failure().run;
  if (hint.rule == rule::kHintReadsFile.id) return file_line(evidence, run);
  if (hint.rule == rule::kHintExitStatus.id) return status_line(evidence.syntax, run.outcome.code);
  if (hint.rule == rule::kHintMissingReturn.id)
    return leading_number(run.sign(Sign::Kind::kMissingReturn)->detail);
  return std::nullopt;
}

}  // namespace gabarito
