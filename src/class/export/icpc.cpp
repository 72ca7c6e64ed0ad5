#include <algorithm>

#include "class/export/scripts.h"
#include "library/text/search.h"

namespace gabarito {
namespace {

// problemtools takes a key that it does not know for an error, and "legacy" is the version that
// it assumes when none is named.
std::string problem_yaml(const Export& problem) {
  const AnswerKey& key = problem.key;
  std::string yaml = formatted("name: {}\n", quote(key.title.in(problem.language)));
  if (const auto& source = problem.handout.source)
    yaml += formatted("source: {}\n", quote(source->in(problem.language)));
  const Words flags = problem.parts.checker ? Words() : flags_of(key.leeway);
  if (!flags.empty()) yaml += formatted("validator_flags: {}\n", joined(flags, " "));
  return yaml + formatted("validation: {}\nlimits:\n  memory: {}\n",
                          problem.parts.checker ? "custom" : "default",
                          megabytes(key.allowance.memory));
}

void add_statements(const Export& problem, const AddFile& add) {
  const Handout& handout = problem.handout;
  const auto languages = handout.is_in_both_languages
                             ? std::vector{Language::kPortuguese, Language::kEnglish}
                             : std::vector{problem.language};
  for (const Language language : languages)
    problem.add_statement(
        formatted("problem_statement/problem.{}.tex", language == Language::kEnglish ? "en" : "pt"),
        handout.tex(language), add);
  // DOMjudge reads neither TeX nor a time limit from the format's own files.
  if (handout.document) {
    add(handout.document->path.ends_with(".pdf") ? "problem.pdf" : "problem.html",
        handout.document->read());
  } else {
    add("problem.html", handout.html(languages));
  }
  add("domjudge-problem.ini", formatted("timelimit = {}\n", problem.key.allowance.seconds));
}

constexpr std::uint32_t kChecksumFactor = 16777619;

std::uint32_t checksum_of(std::string_view input) {
  std::uint32_t checksum = 1;
  for (const unsigned char byte : input) checksum = checksum * kChecksumFactor + byte;
  return checksum;
}

// The format demands one. Where the problem has none that fits every test, this is all that is
// known.
std::string validator_of_only(const std::vector<std::uint32_t>& checksums) {
  return formatted(R"(// It takes only the tests that were exported, by their checksums.
// gabarito: none
#include <cstdio>
#include <set>

int main() {{
  const std::set<unsigned> tests{{{}}};
  unsigned checksum = 1;
  for (int byte; (byte = std::getchar()) != EOF;) checksum = checksum * {}U + byte;
  return tests.count(checksum) ? 42 : 43;
}}
)",
                   joined(checksums, ", "), kChecksumFactor);
}

}  // namespace

void icpc_contents(const Export& problem, const AddFile& add) {
  add("problem.yaml", problem_yaml(problem));
  add_statements(problem, add);
  problem.add_programs(
      [](std::string_view verdict) -> std::string {
        if (verdict == "AC") return "submissions/accepted";
        if (verdict == "WA") return "submissions/wrong_answer";
        return verdict == "TLE" ? "submissions/time_limit_exceeded" : "submissions/run_time_error";
      },
      add);
  if (problem.parts.checker)
    add_icpc_checker(*problem.parts.checker, "output_validators/checker/", add);

  std::vector<std::uint32_t> checksums;
  const bool has_secret = !std::ranges::all_of(problem.key.suite, &NamedCase::is_example);
  problem.for_each_test([&](const Export::Test& test) {
    for (const std::string_view folder : {"sample", "secret"}) {
      if (folder == "sample" ? !test.is_example : test.is_example && has_secret) continue;
      add(formatted("data/{}/{}.in", folder, test.name), test.input);
      add(formatted("data/{}/{}.ans", folder, test.name), test.answer);
    }
    checksums.push_back(checksum_of(test.input));
  });

  const std::vector<Validator>& validators = problem.parts.validators;
  const bool fit =
      std::ranges::all_of(
          validators, [](const Validator& one) { return one.part.can_run() && !one.takes_file; }) &&
      std::ranges::all_of(problem.key.suite,
                          [](const NamedCase& test) { return test.validator_arguments.empty(); });
  if (validators.empty() || !fit)
    return add("input_validators/exported.cpp", validator_of_only(checksums));
  for (std::size_t i = 0; i < validators.size(); ++i)
    add_icpc_validator(validators[i], formatted("input_validators/validator{}/", i + 1), add);
}

}  // namespace gabarito
