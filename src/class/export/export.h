#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "class/handout/handout.h"
#include "host/files/publish.h"
#include "week/list/list.h"

namespace gabarito {

// What a package is made from.
struct Export {
  AnswerKey key;
  Handout handout;
  Parts parts;  // each of its declared programs has one verdict
  Language language;

  struct Test {
    std::size_t place;  // in the suite
    int number;         // from 1; the examples come first
    std::string name;   // starts with the number
    bool is_example;
    std::string input;
    std::string answer;
  };
  // One at a time.
  void for_each_test(const std::function<void(const Test&)>& visit) const;

  // Each into the folder that is given for its verdict, unless that is empty.
  void add_programs(const std::function<std::string(std::string_view verdict)>& folder_for,
                    const AddFile& add) const;
  // The statement's text, and the pictures that it names.
  void add_statement(const std::string& path, const std::string& text, const AddFile& add) const;

  // The time limit of a language, by the extension that a contest system knows it by.
  double seconds_for(std::string_view extension) const;
};

// Each gives the files of a package, always the same and in the same order.
using Contents = void (*)(const Export& problem, const AddFile& add);
// The legacy ICPC format. Statements come in both languages; `language` is that of the rest.
void icpc_contents(const Export& problem, const AddFile& add);
void boca_contents(const Export& problem, const AddFile& add);
void moj_contents(const Export& problem, const AddFile& add);

Export export_of(const Problem& problem, Language language);

// Gives some files, each once.
using Fill = std::function<void(const AddFile&)>;

// Writes a zip if the path ends in .zip, and otherwise a folder: all of it or nothing. A file that
// starts with #! is made executable, and so is a binary. With `replace`, the folder may hold those
// files already, or the `others`.
void publish_files(
    const Fill& fill, std::filesystem::path path, bool replace,
    const OtherFiles& others = [] { return std::set<std::filesystem::path>(); });

// With `replace`, the path may hold an earlier package of this problem or of one of the `others`.
void export_package(const Export& problem, Contents contents, const std::filesystem::path& path,
                    bool replace, Problems others, const Options& options);

}  // namespace gabarito
