#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

#include "causes/rules/phrases.h"
#include "causes/rules/rules.h"
#include "library/text/search.h"

namespace gabarito {
namespace {

constexpr std::size_t kEnough = 8;

using Runs = std::vector<Sample::Run>;

std::optional<double> number_in(std::string_view text) {
  const std::vector<std::string_view> words = split(text, " \t\r\n");
  if (words.size() != 1) return std::nullopt;
  std::int64_t number = 0;
  const char* const end = words[0].data() + words[0].size();
  const auto [stop, error] = std::from_chars(words[0].data(), end, number);
  constexpr std::int64_t kExact = std::int64_t{1} << 52U;
  const bool is_plain = stop == end && error == std::errc() && number < kExact && number > -kExact;
  return is_plain ? std::optional(double(number)) : std::nullopt;
}

std::optional<Text> how_numbers_differ(const Runs& wrong) {
  std::set<double> differences;
  for (const Failure& one : wrong) {
    const TestRun& run = one.run;
    const auto got = number_in(run.outcome.out);
    const auto expected = number_in(run.expected);
    if (!got || !expected) return std::nullopt;
    differences.insert(*got - *expected);
  }
  const double least = *differences.begin();
  const double most = *differences.rbegin();
  if (least == most && least != 0)
    return (least > 0 ? say::kHigherBy : say::kLowerBy)(std::abs(least));
  if (most < 0) return say::kTooLow();
  if (least > 0) return say::kTooHigh();
  return std::nullopt;
}

std::optional<Text> how_outputs_differ(const Runs& wrong) {
  std::set<std::string> outputs;
  std::set<std::string_view> answers;
  for (const Failure& one : wrong) {
    const TestRun& run = one.run;
    if (run.verdict != Verdict::kWA) return std::nullopt;
    outputs.insert(joined(split(run.outcome.out, " \t\r\n"), " "));
    answers.insert(run.expected);
  }
  if (wrong.size() < kEnough || answers.size() < 3) return std::nullopt;
  if (outputs.size() > 1) return how_numbers_differ(wrong);
  return outputs.begin()->empty() ? say::kPrintsNothing()
                                  : say::kPrintsOnly(snippet(*outputs.begin()));
}

// What may set an input apart: its size, or else its first number and the values that follow.
std::vector<Text> traits_of(const AnswerKey& key, const Case& test) {
  std::vector<Text> traits;
  if (key.shape) {
    const Text described = key.shape->describe(size_of(test.grid));
    for (const std::string_view trait : split(described.en, ",")) {
      if (described.en == described.pt) traits.push_back(verbatim(snippet(trait)));
    }
    return traits;
  }
  const std::vector<std::string_view> tokens = split(test.input, kWhiteSpace);
  if (!tokens.empty() && number_in(tokens[0])) traits.push_back(say::kStartsWith(tokens[0]));
  if (std::ranges::count(tokens, "0") > 0) traits.push_back(say::kAZero());
  if (std::ranges::any_of(tokens, [](auto token) { return real_of(token).value_or(0) < 0; }))
    traits.push_back(say::kANegative());
  return traits;
}

// Only the smallest input is asked about: of many, one would stand out by chance.
std::optional<Text> which_inputs_fail(const AnswerKey& key, const Runs& sample,
                                      std::size_t failed) {
  const auto size = [&](const Failure& one) {
    return key.shape ? size_of(one.test.grid).cells() : std::int64_t(one.test.input.size());
  };
  const Failure& smallest = key.shape ? *std::ranges::min_element(sample, {}, size) : sample[0];
  for (const Text& trait : traits_of(key, smallest.test)) {
    std::size_t having = 0;
    std::size_t failed_having = 0;
    for (const Failure& one : sample) {
      if (std::ranges::count(traits_of(key, one.test), trait.en, &Text::en) == 0) continue;
      ++having;
      failed_having += std::size_t(one.run.verdict != Verdict::kAC);
    }
    const std::size_t others = sample.size() - having;
    if (having < 4 || others < kEnough) continue;
    const double luck = std::pow(1 - double(failed) / double(others), double(having));
    if (failed_having == 0 && luck < 0.02) return say::kRightWhenever(having, trait);
    if (failed_having == failed && failed == having) return say::kWrongOnlyWhen(trait);
  }
  return std::nullopt;
}

}  // namespace

Causes find_pattern(const Evidence& evidence, const Sample& sample) {
  if (evidence.judgement.differing_run) return {};
  const Runs wrong = sample.wrong();
  // With a checker, the answer is only one of the right outputs.
  const auto outputs = evidence.key.checker ? std::nullopt : how_outputs_differ(wrong);
  const auto inputs = which_inputs_fail(evidence.key, sample.runs, wrong.size());
  if (!outputs && !inputs) return {};
  Text text = say::kFailsOn(wrong.size(), sample.runs.size());
  if (outputs) text = say::kEveryTime(text, *outputs);
  return {remark(inputs ? say::kNextSentence(text, *inputs) : text)};
}

}  // namespace gabarito
