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
constexpr double kMostSeconds = 3;

// Each case with its run, be it right or wrong.
using Sample = std::vector<Failure>;

// The smallest tests, then a sample spread over the other small ones.
std::vector<Case> small_cases(const Evidence& evidence) {
  constexpr std::size_t kSmall = 2000;
  constexpr std::size_t kFirst = 16;
  constexpr std::size_t kSpread = 32;
  std::vector<Case> small;
  for (const NamedCase& test : evidence.key.suite) {
    Case made = test.make();
    if (made.input.size() > kSmall) break;
    if (made.input != evidence.failure().test.input) small.push_back(std::move(made));
  }
  std::vector<Case> chosen;
  for (std::size_t i = 0; i < small.size(); ++i) {
    if (i < kFirst || i % (small.size() / kSpread + 1) == 0) chosen.push_back(small[i]);
  }
  return chosen;
}

Task<Sample> take_sample(const Evidence& evidence) {
  const Tester tester = evidence.judgement.tester(evidence.key, evidence.runner);
  const std::vector<Case> cases = small_cases(evidence);
  const double deadline = evidence.runner.now() + kMostSeconds;
  Sample sample;
  while (sample.size() < cases.size() && evidence.runner.now() < deadline) {
    std::vector<Recipe> batch;
    for (std::size_t i = sample.size(); i < cases.size() && batch.size() < kEnough; ++i)
      batch.emplace_back([&, i] { return cases[i]; });
    std::vector<TestRun> runs = co_await tester.run(batch);
    for (TestRun& run : runs) sample.push_back({cases[sample.size()], std::move(run)});
  }
  sample.push_back(*evidence.judgement.counterexample);
  co_return sample;
}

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

std::optional<Text> how_numbers_differ(const Sample& wrong) {
  std::set<double> differences;
  std::set<double> ratios;
  for (const auto& [test, run] : wrong) {
    const auto got = number_in(run.outcome.out);
    const auto expected = number_in(run.expected);
    if (!got || !expected) return std::nullopt;
    differences.insert(*got - *expected);
    ratios.insert(*expected == 0 ? 0 : *got / *expected);
  }
  const double least = *differences.begin();
  const double most = *differences.rbegin();
  if (least == most && least != 0)
    return (least > 0 ? say::kHigherBy : say::kLowerBy)(std::abs(least));
  if (ratios == std::set{2.0}) return say::kTwice();
  if (most < 0) return say::kTooLow();
  if (least > 0) return say::kTooHigh();
  return std::nullopt;
}

std::optional<Text> how_outputs_differ(const Sample& wrong) {
  std::set<std::string> outputs;
  std::set<std::string_view> answers;
  for (const auto& [test, run] : wrong) {
    if (run.verdict != Verdict::kWA) return std::nullopt;
    outputs.insert(joined(split(run.outcome.out, " \t\r\n"), " "));
    answers.insert(run.expected);
  }
  if (wrong.size() < kEnough || answers.size() < 3) return std::nullopt;
  if (outputs.size() > 1) return how_numbers_differ(wrong);
  return outputs.begin()->empty() ? say::kPrintsNothing()
                                  : say::kPrintsOnly(snippet(*outputs.begin()));
}

// Such as "N = 1" and "M = 3".
std::vector<std::string> traits_of(const Inputs& inputs, const Case& test) {
  const Text described = inputs.describe(size_of(test.grid));
  std::vector<std::string> traits;
  for (const std::string_view trait : split(described.en, ",")) traits.push_back(snippet(trait));
  return described.en == described.pt ? traits : std::vector<std::string>{};
}

// Only the smallest size is asked about: of many, one would stand out by chance.
std::optional<Text> which_sizes_fail(const Inputs& inputs, const Sample& sample,
                                     std::size_t failed) {
  const auto cells = [](const Failure& one) { return size_of(one.test.grid).cells(); };
  for (const std::string& trait :
       traits_of(inputs, std::ranges::min_element(sample, {}, cells)->test)) {
    std::size_t having = 0;
    std::size_t failed_having = 0;
    for (const auto& [test, run] : sample) {
      if (std::ranges::count(traits_of(inputs, test), trait) == 0) continue;
      ++having;
      failed_having += std::size_t(run.verdict != Verdict::kAC);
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

Task<Causes> find_pattern(const Evidence& evidence) {
  const Judgement& judgement = evidence.judgement;
  if ((judgement.verdict != Verdict::kWA && judgement.verdict != Verdict::kRE) ||
      judgement.differing_run)
    co_return {};
  const Sample sample = co_await take_sample(evidence);
  if (std::ranges::any_of(sample,
                          [](const Failure& one) { return one.run.outcome.doubt.has_value(); }))
    co_return {};
  Sample wrong = sample;
  std::erase_if(wrong, [](const Failure& one) { return one.run.verdict == Verdict::kAC; });

  const auto& shape = evidence.key.shape;
  // With a checker, the answer is only one of the right outputs.
  const auto outputs = evidence.key.checker ? std::nullopt : how_outputs_differ(wrong);
  const auto sizes = shape ? which_sizes_fail(*shape, sample, wrong.size()) : std::nullopt;
  if (!outputs && !sizes) co_return {};
  Text text = say::kFailsOn(wrong.size(), sample.size());
  if (outputs) text = say::kEveryTime(text, *outputs);
  co_return Causes(1, remark(sizes ? say::kNextSentence(text, *sizes) : text));
}

}  // namespace gabarito
