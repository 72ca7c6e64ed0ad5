// Wrong programs in beginners' styles, each with the model-labelled lines of its fault.
#include "support/sample.h"
#include "support/shell.h"
#include "text/format.h"

namespace gabarito::test {
namespace {

using Beginners = Shell;

TEST_F(Beginners, AtLeastHalfAreToldALineOfTheirFault) {
  const Json labels = Json::parse(contents(in_repository("tests/programs/beginners/labels.json")));
  std::vector<std::string> names;
  for (const auto& label : labels.items()) names.push_back(label.key());
  names = sample_of(names, 3);

  std::vector<std::string> missed;
  for (const std::string& name : names) {
    const Json findings = judge(formatted("{} $ROOT/tests/programs/beginners/{} --repair-time 40",
                                          name.substr(0, name.rfind('-')), name))["findings"];
    if (findings.empty() || std::ranges::count(labels[name]["lines"], findings[0]["line"]) == 0)
      missed.push_back(name);
  }
  EXPECT_LE(2 * missed.size(), names.size()) << testing::PrintToString(missed);
}

}  // namespace
}  // namespace gabarito::test
