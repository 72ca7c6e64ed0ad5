// Makes every small slip of a few kinds in each accepted solution, and has the judge look for it.
#include <iostream>

#include "library/text/format.h"
#include "library/text/search.h"
#include "support/sample.h"
#include "support/shell.h"

namespace gabarito::test {
namespace {

// Each is a changed line, and the whole source with it.
std::vector<std::pair<std::string, std::string>> mutants_of(const std::string& source) {
  std::vector<std::pair<std::string, std::string>> changes{{" < ", " <= "},
                                                           {" <= ", " < "},
                                                           {" > ", " >= "},
                                                           {" == ", " != "},
                                                           {" != ", " == "},
                                                           {" + ", " - "},
                                                           {" * ", " + "},
                                                           {" += ", " = "},
                                                           {" || ", " && "},
                                                           {"max(", "min("},
                                                           {"min(", "max("},
                                                           {" + here", ""},
                                                           {" + bonus", ""},
                                                           {" + 1", ""},
                                                           {"int best", "short best"},
                                                           {"int sum", "char sum"},
                                                           {"int total", "short total"},
                                                           {"next_best, total", "best, total"},
                                                           {"(best, ", "(0, "},
                                                           {"[i]", "[0]"},
                                                           {"[song]", "[0]"},
                                                           {"= top", "= bottom"}};
  for (int digit = 0; digit <= 6; ++digit) {
    for (const int other : {digit - 1, digit + 1}) {
      if (other >= 0) changes.emplace_back(std::to_string(digit), std::to_string(other));
    }
  }

  std::vector<std::pair<std::string, std::string>> mutants;
  for (const std::string_view line : split(source, "\n")) {
    const std::string code(line.substr(0, std::min(line.find("//"), line.find("  // "))));
    for (const auto& [from, to] : changes) {
      for (std::size_t at = 0; (at = code.find(from, at)) != std::string::npos; ++at) {
        if (code.find("kImpossible =") != std::string::npos && code[at - 1] == '0') continue;
        const std::string changed = std::string(code).replace(at, from.size(), to);
        mutants.emplace_back(
            changed.substr(changed.find_first_not_of(' ')),
            std::string(source).replace(line.data() - source.data(), code.size(), changed));
      }
    }
  }
  return mutants;
}

TEST_P(EveryProblem, SuiteCatchesEveryWrongMutant) {
  const std::string harmless = contents(in_repository("tests/mutants/harmless.txt"));
  const std::string broken = contents(in_repository("tests/mutants/broken.txt"));
  int caught = 0;
  int right = 0;
  const std::string solution = out("gabarito show --solution cpp " + GetParam());
  const auto entry_of = [&](const std::string& line) {
    return formatted("\n{}: {}\n", GetParam(), line);
  };
  auto mutants = mutants_of(solution);
  // A sample is of those that the suite must catch.
  std::erase_if(mutants, [&](const auto& mutant) {
    return !wants_all() && mentions(harmless + broken, {entry_of(mutant.first)});
  });
  for (const auto& [line, source] : sample_of(mutants, 2)) {
    // With its type named, std::max still compiles when one argument has been narrowed.
    save("mutant.cpp", replaced(source, "std::max(", "std::max<int>("));
    const Json verdict = judge(GetParam() + " mutant.cpp --shrink-time 0")["verdict"];
    const std::string entry = entry_of(line);
    if (verdict == "AC") {
      EXPECT_NE(harmless.find(entry), std::string::npos) << "missed: " << line;
      ++right;
    } else if (verdict == "CE") {
      EXPECT_NE(broken.find(entry), std::string::npos) << "does not compile: " << line;
    } else {
      ++caught;
    }
  }
  EXPECT_GT(caught, 0);
  std::cout << GetParam() << ": " << caught << " caught, " << right << " harmless\n";
}

}  // namespace
}  // namespace gabarito::test
