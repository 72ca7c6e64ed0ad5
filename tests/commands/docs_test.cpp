#include "library/text/search.h"
#include "support/shell.h"

namespace gabarito::test {
namespace {

using Docs = Shell;

// The text of each block that is fenced as `language`.
std::vector<std::string> blocks(const std::string& page, const std::string& language) {
  std::vector<std::string> found;
  const std::string fence = "```" + language + "\n";
  for (std::size_t at = 0; (at = page.find(fence, at)) != std::string::npos;) {
    at += fence.size();
    found.push_back(page.substr(at, page.find("```", at) - at));
  }
  return found;
}

// A line of just "…" stands for any lines.
std::string to_pattern(const std::string& output) {
  std::string pattern;
  for (const char c : output) {
    if (std::string_view(R"(\.[]()*+?{}|^$)").find(c) != std::string_view::npos) pattern += '\\';
    pattern += c;
  }
  return replaced("\n" + pattern, "\n…\n", "\n.*").substr(1);
}

TEST_F(Docs, CommandsPrintWhatThePagesSay) {
  int commands = 0;
  const std::string pages = out("cat $ROOT/README*.md $ROOT/docs/*.md");
  for (const std::string& block : blocks(pages, "console")) {
    const std::string steps = replaced("\n" + block, "\n$ ", "\n\x01");
    for (const std::string_view step : split(std::string_view(steps).substr(1), "\x01")) {
      const std::string command(step.substr(0, step.find('\n')));
      // The pages show a report only up to the search, which takes 20 s.
      const std::string quick =
          replaced(command, "gabarito judge ", "gabarito judge --repair-time 0 ");
      EXPECT_THAT(run("exec 2>&1\n" + quick).out,
                  testing::MatchesRegex(to_pattern(std::string(step.substr(command.size() + 1)))))
          << command;
      ++commands;
    }
  }
  EXPECT_GT(commands, 15);
}

TEST_F(Docs, LibraryExampleIsTheOneThatIsBuilt) {
  EXPECT_THAT(blocks(contents(in_repository("docs/library.md")), "cpp"),
              testing::Contains(contents(in_repository("examples/consumer/main.cpp"))));
}

TEST_F(Docs, ManualPageHasEveryCommandAndFlag) {
  const std::string manual = replaced(contents(in_repository("docs/gabarito.1")), "\\-", "-");
  const std::string words = out(R"(
      for command in $(gabarito --help | sed -n '/^Commands/,/^$/s/^ \+\([a-z]*\).*/\1/p'); do
        echo "gabarito $command"; gabarito $command --help | grep -o -- '--[a-z-]\+'
      done)");
  EXPECT_GT(split(words, "\n").size(), 40U);
  for (const std::string_view word : split(words, "\n"))
    EXPECT_THAT(manual, HasSubstr(std::string(word)));
}

TEST_F(Docs, BashCompletesCommandsProblemsFlagsAndValues) {
  const auto complete = [&](const std::string& line) {
    return run("source $ROOT/scripts/completion.bash; COMP_WORDS=(gabarito " + line +
               "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _gabarito; echo ${COMPREPLY[*]}")
        .out;
  };
  EXPECT_EQ(complete("ex"), "explain export\n");
  EXPECT_EQ(complete("solve d"), "dice dice-any\n");
  EXPECT_EQ(complete("judge osu --s"),
            "--solution --sandbox --stress --shrink-time --show-fix --save\n");
  EXPECT_EQ(complete("explain osu --format ''"), "text json html\n");
  EXPECT_EQ(complete("export osu --format ''"), "icpc boca moj page\n");
  EXPECT_EQ(complete("grade osu class --format c"), "csv\n");
  EXPECT_EQ(complete("grade osu class --points e"), "equal\n");
  EXPECT_EQ(complete("gen shower --family c"), "cliques cousins\n");
}

// Each folder may include only from itself and the folders before it.
TEST_F(Docs, DependenciesPointOneWay) {
  const std::vector<std::string> layers{"gabarito", "library", "program", "languages",
                                        "problem",  "judge",   "causes",  "week",
                                        "host",     "class",   "cli",     "web"};
  const std::string includes =
      out(R"(cd $ROOT/src; grep -r '^#include "' */ | sed 's/:#include "/ /')");
  for (const std::string_view line : split(includes, "\n")) {
    const auto from = split(split(line, " ")[0], "/");
    const auto to = split(split(line, " ")[1], "/");
    const auto rank = [&](std::string_view folder) {
      return std::ranges::find(layers, folder) - layers.begin();
    };
    if (from[0] == "web" && split(line, " ")[1] == "problems/list.h\"") continue;
    if (to[0] == "embedded") continue;  // generated from the folder's own files
    if (from[0] != "problems") {
      EXPECT_LE(rank(to[0]), rank(from[0])) << line;
    } else if (to[0] == "problems") {
      EXPECT_TRUE(from.size() == 2 || from[1] == to[1]) << line;
    } else {
      EXPECT_LE(rank(to[0]), rank(from.size() > 2 && from[2] == "lib" ? "library" : "problem"))
          << line;
    }
  }
}

// Neither by its name, nor by its folder, nor by a word of its grammar. Comments may. The built-in
// problems hold solutions, and an export holds the languages of the system that it is for.
TEST_F(Docs, OnlyItsOwnFolderNamesALanguage) {
  EXPECT_EQ(run(R"(cd $ROOT/src
      grep -rn '' --include=*.cpp --include=*.h . | sed -E 's,(:| )//.*,,' |
      grep -vE '^./(languages|problems|class/export)/|^./web/texts.cpp' |
      grep -iE -e ':.*(python|\bjava|\bgcc|g\+\+|c\+\+|tree_sitter_[a-z]+\()' \
        -e '"[a-z_]+_(statement|expression|declarator|declaration|clause|literal|def)\b' \
        -e '(->|\.)type (==|!=) "' -e 'include "languages/[a-z]+/')")
                .out,
            "");
}

}  // namespace
}  // namespace gabarito::test
