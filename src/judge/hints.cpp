#include "judge/hints.h"

#include <algorithm>
#include <csignal>

#include "judge/phrases.h"
#include "library/text/search.h"
#include "program/excerpt.h"
#include "program/language.h"
#include "program/messages/rules.h"

namespace gabarito {
namespace {

using Thrown = Crash::Kind;
using Seen = Sign::Kind;

// Trying a file and falling back on standard input is a common habit, and no fault.
bool reads_a_file(const TestRun& run) {
  if (run.threw(Thrown::kMissingFile) && !run.outcome.succeeded()) return true;
  bool opened = run.threw(Thrown::kMissingFile);
  for (const auto& [kind, name] : run.outcome.signs) {
    if (kind != Seen::kOpenedFile) continue;
    if (name == "/dev/stdin") return false;
    opened = opened || !(name.starts_with("/dev/") || name.starts_with("/proc/"));
  }
  return opened && run.sign(Seen::kInputUnread) != nullptr;
}

bool answers_into_a_file(const TestRun& run) {
  return run.outcome.out.empty() && std::ranges::any_of(run.outcome.signs, [&](const Sign& sign) {
           return sign.kind == Seen::kWroteFile && same_tokens(sign.detail, run.expected);
         });
}

bool shell_missed_pause(const TestRun& run) {
  return std::ranges::any_of(split(run.outcome.err, "\n"), [](std::string_view line) {
    return (line.starts_with("sh: ") || line.starts_with("/bin/sh: ")) &&
           line.ends_with("not found") && mentions(line, {": pause: ", ": PAUSE: ", ": Pause: "});
  });
}

bool waits_after_answering(const TestRun& run) {
  return run.threw(Thrown::kEndOfInput) &&
         run.outcome.out.starts_with(formatted("{}\n", run.expected));
}

bool only_status_is_wrong(const TestRun& run) {
  return run.verdict == Verdict::kRE && run.outcome.ending == Ending::kExit && !run.crash &&
         same_tokens(run.outcome.out, run.expected);
}

Cause hint_to_use(const FileNames& files) {
  const auto named = [](const std::string& name, const Phrase& stream) {
    return name.empty() ? stream() : verbatim(quote(name));
  };
  return rule::kHintUseFiles(named(files.input, say::kStandardInput),
                             named(files.output, say::kStandardOutput))
      .aside();
}

}  // namespace

// A runtime quotes the path, or else starts its message with it.
std::optional<std::string> outside_file(const TestRun& run) {
  if (const Sign* sign = find_outside_file(run.outcome.signs)) return sign->detail;
  if (!run.threw(Thrown::kMissingFile)) return std::nullopt;
  const std::string& message = run.crash->what;
  const auto parts = split(message, mentions(message, {" '"}) ? "'" : ":(");
  for (std::string_view part : parts) {
    if (part.starts_with(' ')) part.remove_prefix(1);
    if (part.ends_with(' ')) part.remove_suffix(1);
    if (is_outside(part)) return std::string(part);
  }
  return std::nullopt;
}

// A file that could not be opened is a null pointer, to a program that does not check.
bool failed_for_outside_file(const TestRun& run) {
  const bool said_nothing = run.verdict == Verdict::kWA && run.outcome.out.empty();
  const bool used_null = run.outcome.ending == Ending::kSignal && run.outcome.code == SIGSEGV &&
                         run.sign(Seen::kWantedFile) != nullptr;
  return run.verdict != Verdict::kAC && outside_file(run) &&
         (reads_a_file(run) || said_nothing || used_null);
}

std::optional<Cause> reason_to_review(const AnswerKey& key, const TestRun& run,
                                      std::string_view test) {
  if (failed_for_outside_file(run)) {
    const Text words =
        rule::kHintOutsideFile(quote(one_line(outside_file(run).value_or("")))).words;
    return Cause{rule::kHintReadsFile.id, words, Cause::Kind::kReview};
  }
  const auto likeness = likeness_to_answer(key, run);
  if (!likeness) return std::nullopt;
  return rule::kSeveralAnswers(test, *likeness).as(Cause::Kind::kReview);
}

Causes find_hints(const AnswerKey& key, const TestRun& run, const ProgrammingLanguage& language) {
  Causes hints;
  if (waits_after_answering(run)) {
    hints.push_back(rule::kHintReadsOn());
  } else if (shell_missed_pause(run)) {
    hints.push_back(rule::kHintPause());
  }
  if (!hints.empty()) hints.back().explains = run.verdict == Verdict::kRE;
  const bool failed = run.verdict != Verdict::kAC;
  if (const auto path = outside_file(run)) {
    if (!failed_for_outside_file(run))
      hints.push_back(rule::kHintOutsideFile(quote(one_line(*path))).aside());
  } else if (key.files.any()) {
    if (failed && run.outcome.out.empty()) hints.push_back(hint_to_use(key.files));
  } else if (failed && (reads_a_file(run) || answers_into_a_file(run))) {
    hints.push_back(reads_a_file(run) ? rule::kHintReadsFile() : rule::kHintWritesFile());
  }
  if (!failed) return hints;

  if (const Sign* line = run.sign(Seen::kMissingReturn))
    hints.insert(hints.begin(), rule::kHintMissingReturn(line->detail));
  if (only_status_is_wrong(run)) hints.push_back(language.worded(rule::kHintExitStatus)());
  if (run.threw(Thrown::kRecursionLimit)) hints.push_back(language.worded(rule::kRecursionLimit)());
  if (run.threw(Thrown::kStack) || run.sign(Seen::kStackOverflow) != nullptr)
    hints.push_back(language.worded(rule::kHintStack)());
  return hints;
}

std::optional<Cause> find_other_lines(const AnswerKey& key, const TestRun& run) {
  const bool is_another_answer = key.checker && !same_tokens(run.outcome.out, run.expected);
  if (run.verdict != Verdict::kAC || is_another_answer ||
      tokens_by_line(run.outcome.out) == tokens_by_line(run.expected))
    return std::nullopt;
  return rule::kHintLines();
}

}  // namespace gabarito
