#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "problem/authoring/problem.h"

namespace gabarito {

// A file that starts with #! is made executable.
using AddFile = std::function<void(const std::string& path, std::string_view bytes)>;

// Each gives the files of a package, always the same and in the same order.
using Contents = void (*)(const Problem& problem, Language language, const AddFile& add);
// The legacy ICPC format. Statements come in both languages; `language` is that of the rest.
void icpc_contents(const Problem& problem, Language language, const AddFile& add);
void boca_contents(const Problem& problem, Language language, const AddFile& add);
void moj_contents(const Problem& problem, Language language, const AddFile& add);

struct PackagedTest {
  int number;        // from 1; the examples come first
  std::string name;  // starts with the number
  bool is_example;
  Grid grid;
  std::string input;
  std::string answer;
};

// The judge's suite, one test at a time.
void for_each_test(const Problem& problem, const std::function<void(const PackagedTest&)>& visit);

// The accepted programs and the wrong ones, each into its folder.
void add_solutions(const Problem& problem, Language language, std::string_view accepted,
                   std::string_view wrong, const AddFile& add);

// The time limit of a language, by the extension that a contest system knows it by.
int seconds_for(std::string_view extension);

struct Package {
  Contents contents;
  const Problem& problem;
  Language language;
  Problems others;  // whose packages it may replace
};

// Writes a zip if the path ends in .zip, and otherwise a folder: all of it or nothing.
void export_package(const Package& package, std::filesystem::path path, bool replace,
                    const Options& options);

}  // namespace gabarito
