#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <future>
#include <map>

#include "library/system/platform.h"
#include "problem/authoring/random.h"
#include "support/files.h"
#include "support/reading.h"

namespace gabarito::test {
namespace {

using testing::StartsWith;

// The outcome, which must be the same for every kernel, cut and number of threads.
std::string agreed(std::string_view problem, std::string_view text) {
  const bool large = text.size() > 100'000;
  std::string expected =
      outcome(problem, text, large ? 0 : 1, {.isa = Isa::kPortable, .threads = 1});
  for (const Isa isa : every_isa()) {
    for (const std::size_t piece : {0, large ? 65'521 : 67, large ? 4099 : 331}) {
      EXPECT_EQ(outcome(problem, text, piece, {.isa = isa, .threads = 3}), expected)
          << "isa " << int(isa) << ", piece " << piece << ":\n"
          << text.substr(0, 1000);
    }
  }
  return expected;
}

std::string utf16(const std::u16string& units, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : u"\uFEFF" + units) {
    const auto high = char(unit / 256);
    const auto low = char(unit % 256);
    bytes += big_endian ? std::string{high, low} : std::string{low, high};
  }
  return bytes;
}

std::string rows_of(const std::string& problem, int rows, int width) {
  Random random(rows);
  std::string text =
      std::to_string(rows) + (problem == "osu" ? " " + std::to_string(width) : "") + "\n";
  std::vector row{1, 2, 3, 4, 5, 6};
  row.resize(width);
  for (int i = 0; i < rows; ++i) {
    random.shuffle(row);
    for (const int face : row)
      text += std::to_string(problem == "osu" ? random.between(0, 100) : face) + " ";
    text.back() = '\n';
  }
  return text;
}

TEST(Input, SolvesEveryCase) {
  int cases = 0;
  for (std::filesystem::path path :
       std::filesystem::recursive_directory_iterator(in_repository("tests/cases"))) {
    if (path.extension() != ".in") continue;
    const std::string answer = agreed(path.parent_path().filename().string(), contents(path));
    EXPECT_EQ(answer + "\n", contents(path.replace_extension(".ans"))) << path;
    ++cases;
  }
  EXPECT_EQ(cases, 17);
}

TEST(Input, ReadsFilesAsPeopleSaveThem) {
  const std::map<std::string, std::string> expected{
      {"shower-one-line", "620"},
      {"shower-semicolons", "620"},
      {"shower-title", "620"},
      {"dice-windows", "28"},
      {"dice-powershell", "28"},
      {"dice-web-page", "28"},
      {"osu-tabs", "28"},
      {"osu-spreadsheet", "28"},
      {"osu-leading-zeros", "28"},
      {"shower-cut-off", "4:1: found the end of the file in row 4, expected 5 rows of 5"},
      {"shower-diagonal", "3:5: found 7, expected 0 on the diagonal"},
      {"dice-repeated-face", "4:9: found 3 twice on one die"},
      {"dice-short-line", "3:1: found a line of length 5, expected 6 faces"},
      {"osu-swapped-header", "1:1: found 2 × 4 tap counts in the lines below, expected 4 × 2"},
      {"osu-too-many-taps", "3:7: found 356, expected a number of taps from 0 to 100"},
      {"osu-negative", "2:3: found \"-3\""},
      {"osu-fraction", "2:3: found \"3.5\""},
      {"osu-header-only", "2:1: found the end of the file after 0 of"}};
  for (const auto& [name, result] : expected) {
    const std::string text = contents(in_repository("tests/inputs/" + name + ".txt"));
    EXPECT_THAT(agreed(name.substr(0, name.find('-')), text), StartsWith(result)) << name;
  }
}

TEST(Input, EveryFormReadsAsTheCleanFile) {
  const std::vector<std::pair<std::string, std::string>> changes{
      {"\n", "\r\n"},   {"\n", "\r"},     {"\n", " "},
      {"\n", " \n\n"},  {"\n", ";;\r\n"}, {" ", "\t"},
      {" ", ","},       {" ", ";"},       {" ", "\n"},
      {" ", "  \t "},   {" ", " 0"},      {" ", " 00"},
      {" ", "\u00A0 "}, {" ", "\u00A0"},  {" ", " " + std::string(30, '0')}};
  for (const auto& [problem, clean] :
       std::map<std::string, std::string>{{"shower", contents(in_repository("examples/shower.in"))},
                                          {"dice", rows_of("dice", 150, 6)},
                                          {"dice-any", rows_of("dice", 40, 6)},
                                          {"osu", rows_of("osu", 20, 45)}}) {
    const std::u16string wide = u"Ação \U0001F3B2\r\n" + std::u16string(clean.begin(), clean.end());
    std::vector forms{"\xEF\xBB\xBF" + clean, clean.substr(0, clean.size() - 1),
                      "# 1\r\n\r\n É o exemplo 2\n" + clean, utf16(wide, false), utf16(wide, true)};
    for (const auto& [from, to] : changes) forms.push_back(replaced(clean, from, to));
    const std::string answer = outcome(problem, clean);
    ASSERT_EQ(answer.find(':'), std::string::npos);
    for (const std::string& form : forms) EXPECT_EQ(agreed(problem, form), answer) << form;
  }
}

TEST(Input, RefusalsNameThePlaceAndTheCause) {
  const std::string die = "1 2 3 4 5 6\n";
  const std::vector<std::array<std::string, 3>> refusals{
      {"osu", "", "1:1: found the end of the file, expected a number of songs"},
      {"shower", "title\n", "2:1: found the end of the file, expected a joy"},
      {"osu", "100001 1\n", "1:1: found 100001, expected a number of songs from 1 to 100000"},
      {"dice", "1000000001\n", "1:1: found 1000000001"},
      {"dice", "4294967297\n" + die, "1:1: found \"4294967297\""},
      {"osu", "1 2\n1 +2\n", "2:3: found \"+2\""},
      {"osu", "1 2\n1\u00A0x\n", "2:3: found \"x\""},
      {"osu", "1 2\n1 2\nend\n", "3:1: found \"end\""},
      {"osu", "\u22121 2\n1 2\n", "1:1: found \"\u22121\""},
      {"osu", "1 2\n1 \x1B[2J\n", R"(2:3: found "\x1b[2J")"},
      {"osu", "1 2\n1 1000\n", "2:3: found 1000"},
      {"osu", "1 2\n1 2\n3\n", "3:1: found one number too many"},
      {"osu", "3 2\n1 2\n1 2 3\n1 2\n", "3:1: found a line of length 3, expected 2"},
      {"osu", "3 2\n1 2\n1 2\n", "4:1: found the end of the file after 4 of the 6"},
      {"osu", "3 2\n1 2 3\n4 5 6\n", "1:1: found 2 × 3"},
      {"osu", utf16(u"1 2\n1 \xD800 2\n", false), "2:3: found \"\uFFFD\""},
      {"osu", utf16(u"1 2\n1 2", false) + "0", "2:3: found \"2\uFFFD\""},
      {"dice", "1\n1 2 3 4 5 0\n", "2:11: found 0, expected a face"},
      {"dice", "2\n1 2 3 4 5 6 6\n" + die, "2:1: found a line of length 7"},
      {"dice", "2\n1 2 3\n4 5 5\n" + die, "3:5: found 5 twice"},
      {"dice", "3\n1 1 3 4 5 6\n1 2 x\n", "2:3: found 1 twice"},
      {"dice", "23\n1 2 3 4 5\n" + replaced(std::string(20, '.'), ".", "1 1 1 0 1 1\n"),
       "2:1: found a line of length 5"},
      {"shower", "0 100001\n1 0\n", "1:3: found 100001"},
      {"shower", "0 1\n1 0 1\n1 1 0\n", "1:1: found a line of length 2, expected 3"},
      {"shower", "0 1\n1 0\n1 1\n", "3:1: found one number too many"},
      {"shower", "0 1 1 0 1", "1:10: found 5 numbers, expected a square matrix"},
      {"shower", replaced(std::string(4225, '0'), "0", "0\n"), "4097:1: found more than 4096"}};
  for (const auto& [problem, text, message] : refusals) {
    EXPECT_THAT(agreed(problem, text), StartsWith(message));
  }
}

TEST(Input, NoNumberWrapsRoundToALegalByte) {
  const std::string before = "1 40\n" + replaced(std::string(20, '7'), "7", "7 ");
  for (int value = 101; value < 1200; ++value) {
    const std::string text =
        before + std::to_string(value) + replaced(std::string(19, '7'), "7", " 7");
    ASSERT_THAT(agreed("osu", text), StartsWith("2:41: found " + std::to_string(value)));
  }
}

TEST(Input, KernelsAgreeWithTheTokenizerOnDamagedFiles) {
  Random random(1);
  const std::array<std::string, 9> scraps{"",  "\n",   "\r\n", "\r",    " 1 ",
                                          "0", "\n\n", " ",    "\u00A0"};
  for (int i = 0; i < 3000 && !HasFailure(); ++i) {
    const std::string problem = i % 2 == 0 ? "dice" : "osu";
    const int rows = random.between(1, problem == "dice" ? 80 : 9);
    std::string text = rows_of(problem, rows, problem == "dice" ? 6 : random.between(1, 70));
    if (random.one_in(3)) text = replaced(text, "\n", " \r\n");
    for (int edits = random.between(1, 3); edits > 0; --edits) {
      const int at = random.between(0, int(text.size()));
      const int length = random.between(0, 2);
      text.replace(at, length,
                   random.one_in(5) ? std::string(1, char(i / 2)) : scraps[random.between(0, 8)]);
    }
    agreed(problem, text);
  }
}

TEST(Input, FaultsAreFoundDeepInALargeFileAndAcrossItsBlocks) {
  const std::string clean = rows_of("dice", 210'000, 6);
  constexpr std::size_t kBlockEnd = 4096 + 15 * 131'072;
  const std::size_t line_start = clean.rfind('\n', kBlockEnd - 12) + 1;
  const auto line = std::to_string(std::count(clean.data(), &clean[line_start], '\n') + 1);
  const auto with = [&](std::size_t length, const std::string& text) {
    return agreed("dice", std::string(clean).replace(line_start, length, text));
  };
  const std::string to_edge(kBlockEnd - 1 - line_start, ' ');
  const std::string column = std::to_string(to_edge.size() + 1);
  const std::string answer = outcome("dice", clean);

  EXPECT_EQ(with(0, to_edge + "\u00A0"), answer);
  EXPECT_EQ(with(0, to_edge + "000"), answer);
  EXPECT_THAT(with(1, to_edge + "257"), StartsWith(line + ":" + column + ": found 257"));
  EXPECT_THAT(with(3, "4 4"), StartsWith(line + ":3: found 4 twice"));
  EXPECT_THAT(with(2, ""), StartsWith(line + ":1: found a line of length 5"));
  EXPECT_THAT(with(1, to_edge + "\r\nx"),
              StartsWith(std::to_string(std::stoi(line) + 1) + ":1: found \"x"));
}

TEST(Input, AMistypedFirstLineIsNoTitle) {
  // Without its first line, this would be one song of two sequences.
  const std::string song = "\n1 2 3 4\n";
  for (const char* line : {"l 4", "I,4", "q 4", "l0 4", "lO 4", "l", "O l", "N=1 M=4", "l\u00A04"})
    EXPECT_THAT(agreed("osu", line + song), StartsWith("1:1: found \"" + std::string(1, *line)));
  EXPECT_EQ(agreed("osu", "Exemplo 1\n l 4" + song),
            "2:2: found \"l\", expected a number of songs from 1 to 100000 (title lines skipped "
            "above the data: 1)");
  EXPECT_THAT(agreed("dice", "l\r\n1 2 3 4 5 6"), StartsWith("1:1: found \"l\", expected"));
  EXPECT_THAT(agreed("shower", "O 1 1 0"), StartsWith("1:1: found \"O\", expected a joy"));

  for (const char* title : {"# l 4", "Ex 1", "Col 1", "N M", "A;B;C", "S1,S2", "Q10", "例 1"})
    EXPECT_EQ(agreed("osu", title + ("\n1 4" + song)), "16") << title;
}

TEST(Input, NotesSkippedTitlesOnlyOnSuccess) {
  std::vector<std::string> notes;
  const Options options{.on_note = [&](const Text& note) { notes.push_back(note.en); }};
  outcome("osu", "a\nb\n1 1\n5\n", 0, options);
  outcome("osu", "a\nb\n1 1\n", 0, options);
  EXPECT_THAT(notes, testing::ElementsAre("title lines skipped above the data: 2"));
}

#ifndef __EMSCRIPTEN__  // it has no threads
TEST(Library, ServesSeveralThreadsAtOnce) {
  const std::string game = rows_of("osu", 1100, 1100);
  const std::string queue = contents(in_repository("examples/shower.in"));
  const auto solve_all = [&] {
    return outcome("osu", game) + outcome("shower", queue) +
           outcome("dice", rows_of("dice", 99, 6));
  };
  std::array calls{std::async(std::launch::async, solve_all),
                   std::async(std::launch::async, solve_all)};
  const std::string expected = solve_all();
  for (auto& call : calls) EXPECT_EQ(call.get(), expected);
}
#endif

}  // namespace
}  // namespace gabarito::test
