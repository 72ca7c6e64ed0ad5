// Every native harness against tests/trials.yaml. web/tests/runner.spec.ts does the page's.
#include "causes/search/trials.h"

#include <cmath>
#include <deque>

#include "host/archive/archive.h"
#include "host/process/bubblewrap.h"
#include "host/runner/process_runner.h"
#include "languages/list.h"
#include "library/text/format.h"
#include "support/shell.h"

namespace gabarito::test {
namespace {

using Harnesses = testing::TestWithParam<const ProgrammingLanguage*>;

// YAML's scalars all come as text, and an empty one as null.
std::string text_of(const Json& scalar) { return scalar.is_null() ? "" : scalar; }

std::string steps_of(const TrialResult& result) {
  using enum TrialResult::State;
  if (result.state == kFinished) return std::to_string(result.steps);
  return result.state == kCrashed ? "-1" : "-2";
}

Json probes_of(const TrialResult& result) {
  Json probes = Json::array();
  for (const auto& [probe, weight] : result.weights) {
    if (weight > 0) probes.push_back(std::to_string(probe));
  }
  return probes;
}

TEST_P(Harnesses, KeepToTheProtocol) {
  constexpr int kAmpleMs = 600'000;
  const std::string language(GetParam()->id);
  const Json data = Json::parse(yaml_to_json(contents(in_repository("tests/trials.yaml"))));
  const std::string frame = data["programs"].at(language);

  std::deque<Json> wanted;  // the trials point into these
  std::vector<Trial> trials;
  std::string choices;
  for (const Json& each : data["cases"]) {
    for (const std::string way : each.at(language)) {
      const std::size_t choice = trials.size() + 1;
      choices += formatted("case {}: {{ {} }} break;\n", choice, way);
      for (const int watch_ms : {0, kAmpleMs}) {
        Json& it = wanted.emplace_back(data["usual"]);
        it.update(each);
        it["way"] = way;
        it["variant"] =
            mentions(frame, {"WAY"}) ? replaced(frame, "WAY", way) : formatted("1 {}", choice);
        if (watch_ms == 0) it["probes"] = Json::array();
        trials.push_back({it["variant"].get_ref<std::string&>(),
                          it["input"].get_ref<std::string&>(), std::stoll(text_of(it["fuel"])),
                          watch_ms});
      }
    }
  }

  const Sandbox sandbox({});
  Cache cache;
  ProcessRunner runner(1, sandbox, cache);
  const Build build = runner
                          .build({.language = GetParam(),
                                  .file_name = "Main",
                                  .source = replaced(frame, "CASES", choices),
                                  .memory = 256 * kMegabyte,
                                  .purpose = Purpose::kTrials})
                          .result();
  if (!build.id) FAIL() << build.words.en;
  const std::vector<TrialResult> results = run_trials(runner, *build.id, trials, INFINITY).result();
  for (std::size_t i = 0; i < trials.size(); ++i) {
    SCOPED_TRACE(text_of(wanted[i]["way"]));
    EXPECT_EQ(steps_of(results[i]), wanted[i]["steps"]);
    EXPECT_EQ(results[i].output, text_of(wanted[i]["output"]));
    EXPECT_EQ(probes_of(results[i]), wanted[i]["probes"]);
  }
}

INSTANTIATE_TEST_SUITE_P(Trials, Harnesses, testing::ValuesIn(all_languages()),
                         [](const auto& info) { return std::string(info.param->id); });

}  // namespace
}  // namespace gabarito::test

// A sandbox starts the program that made it as its first process, and here that is this one.
int main(int count, char** words) {
  if (count == 3 && words[1] == gabarito::kSupervisorWord)
    gabarito::supervise_in_bubblewrap(words[2]);
  testing::InitGoogleTest(&count, words);
  return RUN_ALL_TESTS();
}
