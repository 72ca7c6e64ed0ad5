// Wrong programs in beginners' styles, each with the model-labelled lines of its fault.
#include "library/text/format.h"
#include "support/sample.h"
#include "support/shell.h"

namespace gabarito::test {
namespace {

class Beginners : public Shell {
 protected:
  // Whether the first finding is on one of `lines`, or with no finding, a misreading is named.
  bool gets_a_cause(const std::filesystem::path& program, const Json& lines,
                    int repair_seconds) const {
    const Json report = judge(formatted("{} {} --shrink-time 0 --repair-time {}",
                                        program.parent_path().parent_path().filename().string(),
                                        program.string(), repair_seconds));
    if (report["findings"].empty()) return !report["mistake"].is_null();
    return std::count(lines.begin(), lines.end(), report["findings"][0]["line"]) > 0;
  }
};

TEST_F(Beginners, MostOfThemGetTheirCause) {
  Json labels;
  for (const auto& problem :
       std::filesystem::directory_iterator(in_repository("tests/programs/beginners"))) {
    const Json own = Json::parse(contents(problem.path() / "labels.json"));
    for (const auto& label : own.items())
      labels[(problem.path() / "wrong" / label.key()).string()] = label.value();
  }
  std::vector<std::string> names;
  for (const auto& label : labels.items()) names.push_back(label.key());
  std::ranges::sort(names);
  names = sample_of(names, 4);

  std::vector<std::string> missed;
  for (const std::string& name : names) {
    // A search that finds nothing is slow, so it comes second, with time for a busy machine.
    const Json& lines = labels[name]["lines"];
    if (!gets_a_cause(name, lines, 0) && !gets_a_cause(name, lines, 300)) missed.push_back(name);
  }
  EXPECT_LE(4 * missed.size(), names.size()) << testing::PrintToString(missed);
}

}  // namespace
}  // namespace gabarito::test
