#include <algorithm>

#include "judge/hints.h"
#include "judge/phrases.h"
#include "library/text/search.h"
#include "problem/tokens.h"

namespace gabarito {
namespace {

bool is_rearranged(std::string_view output, std::string_view answer) {
  std::vector<std::string_view> got = split(output, kWhiteSpace);
  std::vector<std::string_view> wanted = split(answer, kWhiteSpace);
  std::ranges::sort(got);
  std::ranges::sort(wanted);
  return got == wanted;
}

// A result on the first line and, below it, what proves it: a path, a choice, an order. Lines that
// are all alike are rather the results of several queries.
bool has_witness(std::string_view text) {
  const std::vector<std::size_t> lengths = tokens_by_line(text);
  if (lengths.size() < 2) return false;
  const std::string_view result = take_token(text);
  const std::vector<std::string_view> rest = split(text, kWhiteSpace);
  if (lengths.front() == 1 && result == std::to_string(lengths.size() - 1)) return true;
  if (!real_of(result)) {
    return lengths.front() == 1 && std::ranges::count(rest, result) == 0 &&
           std::ranges::any_of(rest, [](auto token) { return real_of(token).has_value(); });
  }
  return lengths.front() < std::ranges::max(lengths) &&
         (lengths.front() == 1 || lengths.size() == 2);
}

std::string_view first_line(std::string_view text) {
  return text.substr(0, text.find('\n', text.find_first_not_of(kWhiteSpace)));
}

}  // namespace

std::optional<Phrase> likeness_to_answer(const AnswerKey& key, const TestRun& run) {
  const std::string& output = run.outcome.out;
  if (key.knows_right_outputs || run.verdict != Verdict::kWA) return std::nullopt;
  if (is_rearranged(output, run.expected)) return say::kRearranged;
  if (has_witness(run.expected) && tokens_by_line(output).size() > 1 &&
      same_tokens(first_line(output), first_line(run.expected), key.leeway))
    return say::kOtherWitness;
  return std::nullopt;
}

}  // namespace gabarito
