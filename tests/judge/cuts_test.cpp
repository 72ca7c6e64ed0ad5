// Inputs of unknown formats are cut down, with only a validator to say what is legal.
#include <sstream>

#include "judge/given_files.h"
#include "library/text/search.h"
#include "problem/authoring/random.h"
#include "problem/parts/cuts.h"

namespace gabarito::test {
namespace {

using IsLegal = std::function<bool(std::istream&)>;

// The program fails on any input with a 7 or an x past its first line.
std::string smallest_of(const std::string& input, const IsLegal& reads) {
  FakeRunner runner([&](const std::string& text, const Program& program) {
    std::istringstream stream(text);
    std::string more;
    if (program.file_name == "validator.c")
      return Outcome{.code = int(!reads(stream) || !stream || (stream >> more))};
    const bool fails = program.file_name == "a.c" &&
                       text.find_first_of("7x", text.find('\n')) != std::string::npos;
    return printing(int(fails));
  });
  Cache cache;
  const AnswerKey key =
      answer_key_of(package_of({{"1.in", input}, {"solution.c", ""}, {"validator.c", ""}}), runner,
                    cache)
          .result();
  return judge(key, submission("a.c"), runner).result().counterexample.value().test.input;
}

int next_number(std::istream& stream) {
  int number = -1;
  stream >> number;
  return number;
}

bool skip(std::istream& stream, int count) {
  std::string word;
  for (int i = 0; i < count && stream; ++i) stream >> word;
  return count > 0;
}

TEST(Cuts, FollowTheNumberThatCountsAList) {
  std::string many;
  for (int i = 0; i < 1000; ++i) many += i == 611 ? "7 " : "2 ";
  const auto list = [](std::istream& in) { return skip(in, next_number(in)); };
  EXPECT_EQ(smallest_of("1000\n" + many + "\n", list), "1\n7\n");
  EXPECT_EQ(smallest_of("1000\n" + replaced(many, " ", "\n"), list), "1\n7\n");
  EXPECT_EQ(
      smallest_of("3\n1 2 3\n4 7 6\n", [](auto& in) { return skip(in, 2 * next_number(in)); }),
      "1\n7 0\n");
}

TEST(Cuts, FollowMatricesGridsTreesAndSeveralCases) {
  const auto square = [](std::istream& in) {
    const int n = next_number(in);
    return skip(in, n * n);
  };
  EXPECT_EQ(smallest_of("3\n1 2 3\n4 7 6\n8 9 1\n", square), "1\n7\n");
  const auto grid = [](std::istream& in) {
    const int rows = next_number(in);
    const int columns = next_number(in);
    std::string row;
    for (int i = 0; i < rows && in >> row; ++i) {
      if (std::ssize(row) != columns) return false;
    }
    return rows > 0;
  };
  EXPECT_EQ(smallest_of("3 5\n.....\n...x.\n.....\n", grid), "1 1\nx\n");
  EXPECT_EQ(smallest_of("5\n1 2\n2 3\n2 7\n3 4\n",
                        [](auto& in) { return skip(in, 2 * next_number(in) - 2); }),
            "2\n0 7\n");
  const auto cases = [](std::istream& in) {
    const int count = next_number(in);
    for (int i = 0; i < count && in; ++i) {
      if (!skip(in, next_number(in))) return false;
    }
    return count > 0;
  };
  EXPECT_EQ(smallest_of("3\n2\n1 1\n4\n5 7 5 5\n1\n9\n", cases), "1\n1\n7\n");
}

TEST(Cuts, AreNotMadeWithAValidatorThatTakesAnything) {
  const auto anything = [](std::istream& in) {
    for (std::string word; in >> word;) {
    }
    in.clear();
    return true;
  };
  EXPECT_EQ(smallest_of("2\n7 7\n", anything), "2\n7 7\n");
}

TEST(Cuts, NeverLengthenAnInputAndComeToAnEnd) {
  Random random(1);
  const std::vector<std::string> pieces{"1",  "2",   "3",  "4",  "-9",
                                        "ab", "abc", "\n", "\n", "9223372036854775807"};
  for (int round = 0; round < 150; ++round) {
    std::string input;
    for (int i = random.between(0, 12); i > 0; --i) input += pieces[random.between(0, 9)] + " ";
    for (const auto cut : {drop_items, lower_numbers}) {
      for (std::size_t index = 0;; ++index) {
        std::string shorter = input;
        if (!cut(shorter, index)) break;
        ASSERT_LE(shorter.size(), input.size() + 1) << input;
        ASSERT_LT(index, 5000U) << input;
      }
    }
  }
}

}  // namespace
}  // namespace gabarito::test
