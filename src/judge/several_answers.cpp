#include "judge/several_answers.h"

#include <algorithm>

#include "judge/phrases.h"
#include "judge/tokens.h"
#include "text/search.h"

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
    return lengths.front() == 1 &&
           std::ranges::all_of(rest, [](auto token) { return real_of(token).has_value(); });
  }
  return lengths.front() < std::ranges::max(lengths) &&
         (lengths.front() == 1 || lengths.size() == 2);
}

std::string_view first_line(std::string_view text) {
  return text.substr(0, text.find('\n', text.find_first_not_of(kWhiteSpace)));
}

}  // namespace

std::optional<Advice> suspect_another_answer(const AnswerKey& key, const Series& series) {
  if (key.problem() != nullptr || !series.failure || series.failure->run.verdict != Verdict::kWA)
    return std::nullopt;
  const std::string& output = series.failure->run.outcome.out;
  const std::string& answer = series.failure->run.expected;
  const auto advice = [&](const Phrase& likeness) {
    return Advice{"several-answers", say::kSeveralAnswers(series.results.back().name, likeness)};
  };
  if (is_rearranged(output, answer)) return advice(say::kRearranged);
  if (has_witness(answer) && tokens_by_line(output).size() > 1 &&
      key.accepts(first_line(output), first_line(answer))) {
    return advice(say::kOtherWitness);
  }
  return std::nullopt;
}

}  // namespace gabarito
