// Each rule's two programs, through the real compilers.
#include <set>

#include "support/examples.h"
#include "support/sample.h"
#include "support/shell.h"

namespace gabarito::test {
namespace {

class Rules : public Shell, public testing::WithParamInterface<Example> {
 protected:
  // Unless an example names a problem, the one test asks for the sum of three numbers.
  std::set<std::string> rules_set_off_by(const std::string& source) {
    out(R"(mkdir -p sum; printf '3\n1 2 3\n' >sum/1.in; echo 6 >sum/1.out)");
    const auto& [rule, file, arguments, wrong, right] = GetParam();
    save(file, replaced(source, "<E7>", "\xE7"));
    const bool names_problem = !arguments.empty() && !arguments.starts_with(" -");
    Json report = judge((names_problem ? arguments : "sum" + arguments) + " " + file);
    std::set<std::string> ids;
    for (const Json& finding : report["findings"]) ids.insert(finding["rule"]);
    for (const Json& hint : report["hints"]) ids.insert(hint["id"]);
    if (!report["mistake"].is_null()) ids.insert(report["mistake"]["id"]);
    return ids;
  }
};

TEST_P(Rules, FireOnOneProgramAndNotOnTheOther) {
  EXPECT_THAT(rules_set_off_by(GetParam().wrong), testing::Contains(GetParam().rule));
  EXPECT_THAT(rules_set_off_by(GetParam().right), Not(testing::Contains(GetParam().rule)));
}

// Those with arguments are slow, or a busy machine blurs them, so they are left to the whole set.
std::vector<Example> examples_to_run() {
  std::vector<Example> examples = examples_in("programs.txt");
  if (!wants_all())
    std::erase_if(examples, [](const Example& example) { return !example.arguments.empty(); });
  return sample_of(examples, 24);
}

INSTANTIATE_TEST_SUITE_P(Each, Rules, testing::ValuesIn(examples_to_run()),
                         [](const auto& info) { return replaced(info.param.rule, "-", "_"); });

using RuleLists = Shell;

TEST_F(RuleLists, AreThoseOfTheSource) {
  EXPECT_EQ(out("python3 $ROOT/scripts/rules.py . && diff rules.md $ROOT/docs && diff "
                "rules.pt-BR.md $ROOT/docs"),
            "");
}

using RuleIds = Shell;

// Those that no one small program can show have tests of their own.
TEST_F(RuleIds, EachHasAnExample) {
  std::set<std::string> shown{
      "lines",       "several-answers", "grows-too-fast", "match-needs-newer-python",
      "named-files", "no-line-end",     "slow-reading"};
  for (const char* name : {"programs.txt", "slips.txt"}) {
    for (const Example& example : examples_in(name)) EXPECT_TRUE(shown.insert(example.rule).second);
  }
  for (const Example& example : examples_in("causes.txt")) shown.insert(example.rule);
  const std::string ids = out(R"(grep -rhoP 'Id\{"\K[^"]+' $ROOT/src --exclude=cause.h)");
  const auto all = split(ids, "\n");
  EXPECT_EQ(std::set<std::string>(all.begin(), all.end()), shown);
}

}  // namespace
}  // namespace gabarito::test
