// Wrong programs in beginners' styles, each with the model-labelled lines of its fault.
#include "library/text/format.h"
#include "support/sample.h"
#include "support/shell.h"

namespace gabarito::test {
namespace {

class Beginners : public Shell {
 protected:
  // Whether the first finding is on one of `lines`, or with no finding, a misreading is named.
  bool gets_a_cause(const std::string& name, const Json& lines, int repair_seconds) const {
    const Json report =
        judge(formatted("{} $ROOT/tests/programs/beginners/{} --shrink-time 0 --repair-time {}",
                        name.substr(0, name.rfind('-')), name, repair_seconds));
    if (report["findings"].empty()) return !report["mistake"].is_null();
    return std::count(lines.begin(), lines.end(), report["findings"][0]["line"]) > 0;
  }
};

TEST_F(Beginners, TwoInThreeGetTheirCause) {
  const Json labels = Json::parse(contents(in_repository("tests/programs/beginners/labels.json")));
  std::vector<std::string> names;
  for (const auto& label : labels.items()) names.push_back(label.key());
  names = sample_of(names, 4);

  std::vector<std::string> missed;
  for (const std::string& name : names) {
    // A search that finds nothing is slow, so it comes second, with time for a busy machine.
    const Json& lines = labels[name]["lines"];
    if (!gets_a_cause(name, lines, 0) && !gets_a_cause(name, lines, 300)) missed.push_back(name);
  }
  EXPECT_LE(3 * missed.size(), names.size()) << testing::PrintToString(missed);
}

}  // namespace
}  // namespace gabarito::test
