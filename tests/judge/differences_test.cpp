#include "causes/differences.h"

#include "judge/fake_runner.h"
#include "program/syntax/literals.h"

namespace gabarito::test {
namespace {

void expect(std::string_view output, std::string_view answer, const Words& texts,
            Difference::Kind kind, std::string_view got, std::string_view wanted) {
  const std::vector<Difference> found = differences(output, answer, texts, {});
  ASSERT_FALSE(found.empty()) << output;
  EXPECT_EQ(std::tie(found[0].kind, found[0].got, found[0].wanted), std::tie(kind, got, wanted))
      << output;
}

TEST(Differences, NameTheFirstPieceThatDiffers) {
  expect("Digite 3 valores:\n3", "3", {"Digite 3 valores:"}, Difference::Kind::kExtraText,
         "Digite 3 valores:", "");
  expect("N: Sim", "yes", {"N:", "Sim"}, Difference::Kind::kExtraText, "N:", "");
  expect("O maior: 5", "Largest is 5", {"O maior:"}, Difference::Kind::kSpelling,
         "O maior:", "Largest is");
  expect("n\xE3o", "não", {}, Difference::Kind::kEncoding, "n\xE3o", "não");
  expect("0:1:5", "00:01:05", {}, Difference::Kind::kPadding, "0", "00");
  expect("1e+06", "1000000", {}, Difference::Kind::kDecimals, "1e+06", "1000000");
  expect("0.33", "0.333", {}, Difference::Kind::kDecimals, "0.33", "0.333");
  expect("3,5", "3.5", {}, Difference::Kind::kSeparator, ",", ".");
  expect("1 2", "1 2 3", {}, Difference::Kind::kMissingValue, "", "3");
}

TEST(Differences, AWrongValueIsNoMatterOfForm) {
  expect("0.35", "0.333", {}, Difference::Kind::kValue, "0.35", "0.333");
  expect("-5", "5", {}, Difference::Kind::kValue, "-5", "5");
  expect("15", "1.5", {}, Difference::Kind::kValue, "15", "1.5");
  expect("NUNCA", "7", {"NUNCA"}, Difference::Kind::kValue, "NUNCA", "7");
  expect("9007199254740993", "9007199254740992", {}, Difference::Kind::kValue, "9007199254740993",
         "9007199254740992");
}

TEST(Differences, AreFoundFarIntoALongOutput) {
  std::string start;
  for (int i = 0; i < 5000; ++i) start += formatted("{}\n", i);
  expect(start + "Fim", start + "FIM", {}, Difference::Kind::kLetterCase, "Fim", "FIM");
}

TEST(Literals, SplitIntoTextsSpacesAndBlanks) {
  const Syntax syntax(R"(print(f"Total geral: {x:.1f} %5.2f 100%%\n"))", *language_of("a.py"));
  const std::string parts = restated(*printable_literals(syntax).at(0), [](const Stretch& stretch) {
    return formatted("{}<{}>", "qtsb"[int(stretch.kind)], stretch.code);
  });
  EXPECT_EQ(parts, R"(q<f">t<Total geral:>s< >b<{x:.1f}>s< >b<%5.2f>s< >t<100%%>s<\n>q<">)");
}

}  // namespace
}  // namespace gabarito::test
