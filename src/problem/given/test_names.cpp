#include "problem/given/test_names.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <span>
#include <utility>

#include "languages/list.h"
#include "library/text/search.h"
#include "problem/given/entry.h"

namespace gabarito {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kSeparators = "._- ";
constexpr std::size_t kNowhere = std::string_view::npos;

struct HalfWords {
  Half role;
  std::string_view in_files;  // a word comes before any that starts it
  std::string_view in_folders;
};

constexpr std::array kHalfWords{
    HalfWords{Half::kInput, "input in entrada", "in input inputs entrada entradas"},
    HalfWords{Half::kAnswer, "output out answer ans sol saida saída resposta expected",
              "out output outputs ans answers saida saidas saída saídas respostas expected"}};

bool is_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of(kDigits) == kNowhere;
}

bool is_letter(unsigned char byte) { return std::isalpha(byte) != 0; }

std::string_view without_ending(std::string_view name, std::string_view ending) {
  return lower_case(name).ends_with(ending) ? name.substr(0, name.size() - ending.size()) : name;
}

// The "1" of "1.in" and of "1_in", but nothing of "main".
std::optional<std::string_view> before(std::string_view word, std::string_view name) {
  if (!name.ends_with(word) || name == word) return std::nullopt;
  name.remove_suffix(word.size());
  if (is_letter(name.back())) return std::nullopt;
  return name.substr(0, name.find_last_not_of(kSeparators) + 1);
}

// The "7" of "in.7" and the "soma1" of "insoma1", but nothing of "info" or "input1.cpp".
std::optional<std::string_view> after(std::string_view word, std::string_view name) {
  if (!name.starts_with(word)) return std::nullopt;
  name.remove_prefix(word.size());
  if (const std::size_t dot = name.rfind('.'); dot != kNowhere && !is_number(name.substr(dot + 1)))
    return std::nullopt;
  if (word == "sol") return is_number(name) ? std::optional(name) : std::nullopt;  // or a program
  if (!name.empty() && is_letter(name.front()) && !is_number(name.substr(name.size() - 1)))
    return std::nullopt;
  return name.substr(std::min(name.find_first_not_of(kSeparators), name.size()));
}

// Its role, and the rest of it.
std::pair<std::optional<Half>, std::string_view> read_file_name(std::string_view name) {
  for (const auto rest_beside : {before, after}) {
    for (const HalfWords& words : kHalfWords) {
      for (const std::string_view word : split(words.in_files, " ")) {
        if (const auto rest = rest_beside(word, name)) return {words.role, *rest};
      }
    }
  }
  if (is_number(name)) return {Half::kInput, name};
  if (const auto rest = before("a", name); rest && is_number(*rest)) return {Half::kAnswer, *rest};
  return {std::nullopt, name};
}

}  // namespace

TestName read_test_name(std::string_view path) {
  const std::span all(kHalfWords);
  TestName name;
  for (const std::string_view folder : split(folder_of(path), "/")) {
    const auto words = std::ranges::find_if(all, [&](const HalfWords& these) {
      return is_one_of(lower_case(folder), these.in_folders);
    });
    if (words == all.end()) {
      name.shown.append(folder).append("/");
    } else {
      name.by_folder = words->role;
    }
  }
  const std::string_view file = without_ending(without_ending(file_name_of(path), ".txt"), ".dat");
  const std::string lower = lower_case(file);
  const auto [role, rest] = read_file_name(lower);
  name.by_file = role;
  name.key = lower_case(name.shown).append(rest);
  name.shown += without_ending(file, ".in");
  return name;
}

bool may_be_a_test(std::string_view path) {
  const std::string name = lower_case(file_name_of(path));
  const std::string stem = name.substr(0, name.find('.'));
  const bool is_lettered = !stem.empty() && is_one_of(stem.substr(0, stem.size() - 1), "in out");
  return (is_lettered || name.find_first_of(kDigits) != kNowhere) && language_of(name) == nullptr &&
         !is_one_of(name.substr(name.rfind('.') + 1),
                    "pdf md html tex doc docx odt png jpg jpeg gif svg yaml yml json ini desc hint "
                    "sh bat h pas kt rs go exe o class");
}

bool is_named_like_examples(std::string_view folder) {
  return is_one_of(lower_case(folder), "sample samples example examples exemplo exemplos");
}

bool is_named_like_an_example(std::string_view path) {
  return std::ranges::any_of(split(path, "/"), [](std::string_view name) {
    return is_named_like_examples(name.substr(0, name.find_first_of("0123456789._- ")));
  });
}

// "2", "g2", "subtask_2-small" and "easy", but not "soma", "problema2" or "2024f1_soma".
bool is_named_like_a_group(std::string_view folder) {
  const std::string name = lower_case(folder);
  const std::string_view start = std::string_view(name).substr(0, name.find_first_of(kDigits));
  const std::string_view word = start.substr(0, start.find_last_not_of(kSeparators) + 1);
  return is_number(name) ||
         is_one_of(word,
                   "g group grupo s st sub subtask subtarefa t test tests teste testes set batch "
                   "lote caso casos conjunto secret hidden public private small medium large easy "
                   "hard pequeno pequenos grande grandes facil fácil medio médio dificil difícil");
}

}  // namespace gabarito
