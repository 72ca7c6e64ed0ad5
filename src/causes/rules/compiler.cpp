#include <algorithm>

#include "causes/rules/phrases.h"
#include "causes/rules/rules.h"
#include "languages/list.h"
#include "library/text/search.h"
#include "program/excerpt.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

std::vector<CompilerLine> compiler_lines(const Evidence& evidence) {
  return evidence.language().messages.read_compiler(evidence.judgement.build.words.en);
}

Cause with_words(Cause cause, const CompilerLine& said) {
  cause.tool_words = excerpt(said.words, 2);
  return cause;
}

// The variable that a warning names.
const Variable* subject(const Message& warning) {
  const std::string_view name = warning.blanks[0].substr(0, warning.blanks[0].find_first_of("[."));
  for (const Node* use : on_line(warning.syntax, warning.line, Role::kName)) {
    if (use->text == name) return warning.variables.of(*use);
  }
  return nullptr;
}

bool bears_on(const Evidence& evidence, int line, const Variable* variable, const Cause& other) {
  if (!other.line || other.line == line) return other.line.has_value();
  return variable != nullptr &&
         std::ranges::any_of(
             on_line(evidence.syntax, *other.line, Role::kName),
             [&](const Node* use) { return evidence.variables.of(*use) == variable; });
}

std::optional<Cause> explain_warning(const Evidence& evidence, const CompilerLine& said) {
  const Judgement& judgement = evidence.judgement;
  const Messages& messages = evidence.language().messages;
  Message warning = evidence.message(said.text, said.line, said.column);
  std::optional<Cause> cause = explain(warning, messages.grave_warnings);
  const bool is_grave =
      cause && judgement.verdict != Verdict::kAC && !fit(said.text, messages.harmless_warnings);
  if (!cause) cause = explain(warning, messages.mild_warnings);
  if (!cause) return std::nullopt;

  const Variable* variable = subject(warning);
  const bool is_related = (variable != nullptr && judgement.differing_run) ||
                          std::ranges::any_of(judgement.causes, [&](const Cause& other) {
                            return bears_on(evidence, said.line, variable, other);
                          });
  if (!is_grave && !is_related) return std::nullopt;
  cause->words = say::kWarning(cause->words);
  // A first value belongs in the declaration.
  return with_words(cause->at(variable != nullptr ? variable->name->line : said.line), said);
}

std::optional<Cause> other_language(const Evidence& evidence) {
  const auto shows = [&](const ProgrammingLanguage& language) {
    const std::string_view telltales = language.messages.telltales;
    return !telltales.empty() && fit(evidence.program().source, telltales).has_value();
  };
  std::vector<std::string_view> names;
  for (const ProgrammingLanguage* language : all_languages()) {
    if (shows(*language)) names.push_back(language->name);
  }
  if (names.empty() || shows(evidence.language())) return std::nullopt;
  return rule::kOtherLanguage(evidence.language().name, joined(names, "/"));
}

}  // namespace

Task<Causes> find_compile_error(const Evidence& evidence) {
  if (const auto cause = other_language(evidence)) co_return as_list(cause, Cause::Kind::kCompiler);
  const Messages& messages = evidence.language().messages;
  for (const CompilerLine& said : compiler_lines(evidence)) {
    if (!said.is_error) continue;
    Message error = evidence.message(said.text, said.line, said.column);
    const Cause cause = explain(error, messages.errors).value_or(rule::kOtherError().at(said.line));
    co_return as_list(with_words(cause, said), Cause::Kind::kCompiler);
  }
  if (messages.unplaced_error == nullptr) co_return {};
  co_return as_list(messages.unplaced_error(evidence.message("")), Cause::Kind::kCompiler);
}

Task<Causes> find_warnings(const Evidence& evidence) {
  constexpr std::size_t kMost = 2;
  const Explain refused_elsewhere = evidence.language().messages.refused_elsewhere;
  Causes causes;
  std::optional<Cause> refusal;
  for (const CompilerLine& said : compiler_lines(evidence)) {
    if (said.is_error || said.line == 0) continue;
    const auto cause = explain_warning(evidence, said);
    if (cause && causes.size() < kMost &&
        std::ranges::count(causes, cause->line, &Cause::line) == 0)
      causes.push_back(cause->as(Cause::Kind::kWarning));
    if (refusal || refused_elsewhere == nullptr) continue;
    refusal = refused_elsewhere(evidence.message(said.text, said.line, said.column));
    if (refusal) refusal = with_words(refusal->as(Cause::Kind::kWarning), said);
  }
  // Alone under a failure, it would pass for the cause.
  const Judgement& judgement = evidence.judgement;
  if (refusal && (!judgement.counterexample || judgement.has_findings() || !causes.empty()))
    causes.push_back(*refusal);
  co_return causes;
}

}  // namespace gabarito
