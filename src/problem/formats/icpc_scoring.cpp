#include <algorithm>
#include <map>
#include <set>

#include "library/text/search.h"
#include "problem/formats/icpc.h"
#include "problem/given/phrases.h"

namespace gabarito {
namespace {

using Accept = ScoreTree::Accept;
using Combine = ScoreTree::Combine;

constexpr double kLargestScore = 1e9;

double number_or(const Setting& setting, double otherwise) {
  return setting.words.empty() ? otherwise : setting.number(0, -kLargestScore, kLargestScore);
}

// A test, or else a folder.
struct Item {
  std::string path;
  std::optional<std::size_t> test;
};

class Reader {
 public:
  Reader(const PackageFiles& files, const std::vector<GivenTest>& tests)
      : files_(files), tests_(tests) {}

  // As problemtools' default grader does.
  ScoreTree legacy(const std::string& folder) {
    ScoreTree tree = legacy_flags(folder);
    const double if_passed = number_or(inherited(folder, "accept_score"), 1);
    const double if_failed = number_or(inherited(folder, "reject_score"), 0);
    if (if_failed < 0 || if_failed > if_passed || inherited(folder, "grading").has("custom"))
      followed = false;
    for (const auto& [path, test] : items_in(folder))
      tree.children.push_back(test ? ScoreTree{test, if_passed, if_failed} : legacy(path));
    return tree;
  }

  // From the draft of 2023 on. A group is worth `most`, and hands that down to what it holds.
  ScoreTree later(const std::string& folder, double most, std::string_view usual_aggregation) {
    const Setting setting = own(folder, {"score_aggregation", "scoring/aggregation"});
    const std::string_view aggregation =
        setting.words.empty() ? usual_aggregation : setting.words.front();
    if (!is_one_of(aggregation, "pass-fail sum min")) followed = false;
    ScoreTree tree{.combine = aggregation == "sum" ? Combine::kSum : Combine::kLeast,
                   .stops_at_failure = aggregation == "pass-fail",
                   .required = required_by(folder)};
    const std::vector<Item> items = items_in(folder);
    const double each = aggregation == "sum" ? leftover_share(items, most) : most;
    for (const auto& [path, test] : items) {
      const double worth = aggregation == "pass-fail" ? most : stated_score(path).value_or(each);
      tree.children.push_back(test ? ScoreTree{test, each} : later(path, worth, "pass-fail"));
    }
    return tree;
  }

  std::optional<double> stated_score(const std::string& folder) {
    const Setting score = own(folder, {"max_score", "scoring/score"});
    if (score.has("unbounded")) followed = false;  // only a checker can give such a score
    if (score.words.empty() || !followed) return std::nullopt;
    return score.number(0, 0, kLargestScore);
  }

  bool followed = true;

 private:
  Setting own(const std::string& folder, const Words& keys) const {
    return files_.first_of(IcpcSettings::files_in(folder), keys);
  }

  // Old packages have these in problem.yaml, which then wins.
  Setting inherited(const std::string& folder, const std::string& key) const {
    const Setting old = files_.setting(IcpcSettings::kProblem, "grading/" + key);
    return old.words.empty() ? files_.first_of(IcpcSettings::files_above(folder), {key}) : old;
  }

  // In the order of their files' names, which decides where a group stops.
  std::vector<Item> items_in(const std::string& folder) const {
    std::map<std::string, Item> by_file;
    for (std::size_t i = 0; i < tests_.size(); ++i) {
      const std::string& name = tests_[i].name;
      if (!name.starts_with(folder)) continue;
      const std::size_t slash = name.find('/', folder.size());
      if (slash == std::string::npos) {
        by_file[name + ".ans"] = {name, i};
      } else {
        by_file[name.substr(0, slash)] = {name.substr(0, slash + 1)};
      }
    }
    std::vector<Item> items;
    items.reserve(by_file.size());
    for (const auto& [file, item] : by_file) items.push_back(item);
    return items;
  }

  ScoreTree legacy_flags(const std::string& folder) const {
    static const std::map<std::string, Combine> kCombines{{"sum", Combine::kSum},
                                                          {"avg", Combine::kAverage},
                                                          {"min", Combine::kLeast},
                                                          {"max", Combine::kMost}};
    const Setting on_reject = inherited(folder, "on_reject");
    const Setting flags = inherited(folder, "grader_flags");
    ScoreTree tree{.stops_at_failure = !on_reject.has("continue") && !on_reject.has("grade")};
    for (const std::string& flag : flags.words) {
      if (kCombines.contains(flag)) tree.combine = kCombines.at(flag);
      if (flag == "always_accept") tree.accept = Accept::kAlways;
      if (flag.ends_with("_error")) tree.accept = Accept::kIfAll;
    }
    if (flags.has("accept_if_any_accepted") && tree.accept == Accept::kIfAll)
      tree.accept = Accept::kIfAny;
    if (flags.has("ignore_sample") && folder == "data/") tree.combine = Combine::kLast;
    return tree;
  }

  // What states no score shares the points that are left.
  double leftover_share(const std::vector<Item>& items, double most) {
    double unstated = 0;
    for (const Item& item : items) {
      const auto score = stated_score(item.path);
      most -= score.value_or(0);
      unstated += score ? 0 : 1;
    }
    if (unstated > 0 && most < 0) followed = false;
    return most / std::max(unstated, 1.0);
  }

  // The tests that this group requires, directly or through other groups.
  std::vector<std::size_t> required_by(const std::string& folder) const {
    std::set<std::size_t> required;
    std::set<std::string> seen{folder};
    for (Words waiting{folder}; !waiting.empty();) {
      const Setting names =
          own(waiting.back(), {"require_pass", "scoring/require-pass", "scoring/require_pass"});
      waiting.pop_back();
      for (const std::string& name : names.words) {
        const std::string path = formatted("data/{}/", name);
        const std::vector<std::size_t> tests = tests_in(path, tests_);
        if (tests.empty()) refuse(names.file, say::kNoSuchGroup(quote(name)));
        required.insert(tests.begin(), tests.end());
        if (seen.insert(path).second) waiting.push_back(path);
      }
    }
    return {required.begin(), required.end()};
  }

  const PackageFiles& files_;
  const std::vector<GivenTest>& tests_;
};

}  // namespace

std::optional<ScoreTree> read_scoring(const IcpcSettings& settings,
                                      const std::vector<GivenTest>& tests) {
  const auto of_problem = [&](const Words& keys) {
    return settings.files.first_of({IcpcSettings::kProblem}, keys);
  };
  const bool later_keys = settings.sets_anywhere(
      {"max_score", "score_aggregation", "scoring/score", "scoring/aggregation"});
  const Setting type = of_problem({"type"});
  const bool scored = type.words.empty() ? later_keys || settings.sets_anywhere({"accept_score"})
                                         : type.has("scoring");
  if (!scored || tests_in("data/secret/", tests).empty() ||
      of_problem({"scoring/objective", "grading/objective"}).has("min")) {
    return std::nullopt;
  }

  Reader reader(settings.files, tests);
  ScoreTree tree;
  // Some packages name a later version, yet keep the legacy keys.
  const bool later_version =
      joined(of_problem({"problem_format_version"}).words, "").starts_with("20");
  if (later_keys || (later_version && !settings.sets_anywhere({"accept_score", "grader_flags"}))) {
    const double most = reader.stated_score("data/secret/").value_or(100);
    tree.children.push_back(reader.later("data/secret/", most, "sum"));
  } else {
    tree = reader.legacy("data/");
  }
  return reader.followed ? std::optional(tree) : std::nullopt;
}

}  // namespace gabarito
