#include "problem/given/pairing.h"

#include <algorithm>
#include <map>

#include "gabarito/error.h"
#include "library/input/whole_text.h"
#include "library/text/search.h"
#include "problem/given/phrases.h"
#include "problem/given/test_names.h"
#include "problem/tokens.h"

namespace gabarito {
namespace {

struct Halves {
  std::string name;
  const Entry* input = nullptr;
  const Entry* answer = nullptr;

  void add(const Entry& entry, Half role, const std::string& shown) {
    if (role == Half::kInput) {
      if (input != nullptr) refuse(entry.path, say::kTwoInputs(quote(input->path)));
      input = &entry;
      name = shown;
    } else if (answer == nullptr) {
      answer = &entry;
    } else if (!same_tokens(text_of(entry), text_of(*answer))) {
      refuse(entry.path, say::kTwoAnswers(quote(answer->path)));
    }
  }
};

bool has_folder_for(Half role, const std::vector<Entry>& entries) {
  return std::ranges::any_of(
      entries, [&](const Entry& entry) { return read_test_name(entry.path).by_folder == role; });
}

}  // namespace

std::vector<GivenTest> pair_up(const std::vector<Entry>& entries) {
  // Then output/1.in is an answer.
  const bool folders_decide =
      has_folder_for(Half::kInput, entries) && has_folder_for(Half::kAnswer, entries);
  std::map<std::string, Halves> by_key;
  for (const Entry& entry : entries) {
    const auto [by_file, by_folder, key, shown] = read_test_name(entry.path);
    const auto role = by_folder && (folders_decide || !by_file) ? by_folder : by_file;
    if (!role && may_be_a_test(entry.path)) refuse(entry.path, say::kOddTestName());
    if (role) by_key[key].add(entry, *role, shown);
  }

  std::vector<GivenTest> tests;
  for (const auto& [key, halves] : by_key) {
    const auto& [name, input, answer] = halves;
    if (input == nullptr && file_name_of(answer->path) == "a.out") continue;  // a compiler's
    if (input == nullptr) refuse(answer->path, say::kNoInput());
    tests.push_back({.name = name,
                     .input = *input,
                     .answer = answer == nullptr ? std::nullopt : std::optional(*answer),
                     .is_example = is_named_like_an_example(name)});
  }
  std::ranges::stable_sort(tests, naturally_before, &GivenTest::name);
  return tests;
}

std::vector<std::size_t> tests_in(std::string_view folder, const std::vector<GivenTest>& tests) {
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if ((tests[i].name + "/").starts_with(folder)) places.push_back(i);
  }
  return places;
}

std::string text_of(const Entry& entry) {
  const std::string bytes = entry.read();
  if (bytes.size() != entry.size) refuse(entry.path, say::kWrongSize());
  // A file that went through Windows' text mode twice has CR CR LF.
  std::string text = replaced(as_utf8(bytes), "\r\r\n", "\n");
  text = replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
  constexpr char kCtrlZ = '\x1A';  // ends a file in DOS
  const std::size_t last = text.find_last_not_of(kWhiteSpace);
  if (last != std::string::npos && text[last] == kCtrlZ) text.erase(last, 1);
  return text;
}

void refuse(std::string_view path, const Text& why) {
  throw UsageError(say::kInFile(quote(path), why));
}

}  // namespace gabarito
