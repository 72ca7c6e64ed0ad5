#include "week/marking/names.h"

#include <algorithm>
#include <cctype>
#include <set>

#include "library/text/search.h"
#include "library/text/unicode.h"

namespace gabarito {
namespace {

constexpr std::string_view kNameDigits = "0123456789";
constexpr std::string_view kNameGaps = " _-.";
// What comes before the number of an exercise, or of an attempt at it.
constexpr std::string_view kExerciseWords =
    "ex exe exer exercicio exercise q questao question p prob problema problem";
constexpr std::string_view kAttemptWords = "v versao version tentativa";

struct NameWord {
  std::string text;  // folded
  std::size_t start;
  std::size_t end;
};

std::vector<NameWord> placed_words(std::string_view name) {
  const auto is_part = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte > 0x7F; };
  const auto goes_on = [&](unsigned char last, unsigned char next) {
    return is_part(next) && (std::isdigit(last) != 0) == (std::isdigit(next) != 0) &&
           (std::islower(last) == 0 || std::isupper(next) == 0);
  };
  std::vector<NameWord> words;
  for (std::size_t start = 0, end = 1; start < name.size(); start = end++) {
    if (!is_part(name[start])) continue;
    while (end < name.size() && goes_on(name[end - 1], name[end])) ++end;
    std::string text = folded(name.substr(start, end - start));
    while (text.size() > 1 && text[0] == '0') text.erase(0, 1);
    words.push_back({text, start, end});
  }
  return words;
}

bool is_numeral(std::string_view word) {
  return word.find_first_not_of(kNameDigits) == std::string_view::npos;
}

// Browsers and Windows add " (1)" to the name of a second copy.
std::string_view without_copy_number(std::string_view name) {
  const std::size_t open = name.rfind('(');
  const bool has_one = open != std::string_view::npos && name.ends_with(')') &&
                       is_numeral(name.substr(open + 1, name.size() - open - 2));
  return has_one ? name.substr(0, open) : name;
}

// "soma" of "01-soma", of "b_soma" and of OBI's "2024f1pj_soma".
std::string_view without_numbering(std::string_view name) {
  const std::size_t gap = name.find_first_of(kNameGaps);
  const bool is_numbered = gap == 1 || name.find_first_of(kNameDigits) < gap;
  return gap != std::string_view::npos && is_numbered ? name.substr(gap + 1) : name;
}

}  // namespace

std::string folded(std::string_view name) { return lower_case(without_accents(name)); }

Words words_in_name(std::string_view name) {
  Words words;
  for (const NameWord& word : placed_words(replaced(name, "\u00A0", " ")))
    words.push_back(word.text);
  return words;
}

ProblemNames::ProblemNames(const ProblemList& list) {
  for (const Listed& problem : list.problems) {
    const Text title = problem.title();
    std::vector<std::string_view> names{problem.name, without_numbering(problem.name), title.en,
                                        title.pt};
    if (const Problem* built_in = problem.built_in)
      names.insert(names.end(), built_in->aliases.begin(), built_in->aliases.end());
    for (const std::string_view name : names)
      known_.emplace_back(joined(words_in_name(name), ""), exact_.size());
    exact_.push_back(problem.name);
  }
}

// A name such as "a" or "2" turns up by chance, so it counts only where the rest is like "ex".
// A name inside a longer one, as "soma" is in "soma2", does not count.
std::vector<ProblemNames::Mention> ProblemNames::mentions_in(std::string_view name) const {
  const std::vector<NameWord> words = placed_words(without_copy_number(name));
  const auto telling = std::ranges::count_if(
      words, [](const NameWord& word) { return !is_one_of(word.text, kExerciseWords); });
  std::vector<Mention> found;
  for (std::size_t first = 0; first < words.size(); ++first) {
    std::string run;
    for (std::size_t last = first; last < words.size(); ++last) {
      run += words[last].text;
      const bool may_be_chance = is_numeral(run) || run.size() < 3;
      if (may_be_chance && (telling > 1 || is_one_of(run, kExerciseWords))) continue;
      for (const auto& [known, problem] : known_) {
        if (known == run) found.push_back({problem, words[first].start, words[last].end});
      }
    }
  }
  std::erase_if(found, [all = found](const Mention& one) {
    return std::ranges::any_of(all, [&](const Mention& other) {
      return other.start <= one.start && one.end <= other.end &&
             other.end - other.start > one.end - one.start;
    });
  });
  return found;
}

std::optional<std::size_t> ProblemNames::problem_of(std::string_view path) const {
  std::vector<std::string_view> names = split(folder_of(path), "/");
  names.push_back(stem_of(path));
  for (; !names.empty(); names.pop_back()) {
    const auto exact = std::ranges::find(exact_, names.back());
    if (exact != exact_.end()) return exact - exact_.begin();
    std::set<std::size_t> problems;
    for (const Mention& mention : mentions_in(names.back())) problems.insert(mention.problem);
    if (problems.size() == 1) return *problems.begin();
    if (problems.size() > 1) break;
  }
  return std::nullopt;
}

std::string ProblemNames::rest_of(std::string_view name) const {
  std::string rest(without_copy_number(name));
  const auto blank = [&](std::size_t start, std::size_t end) {
    rest.replace(start, end - start, end - start, ' ');
  };
  const std::vector<NameWord> words = placed_words(rest);
  for (std::size_t i = 1; i < words.size(); ++i) {
    const std::string& label = words[i - 1].text;
    if (is_numeral(words[i].text) &&
        (is_one_of(label, kExerciseWords) || is_one_of(label, kAttemptWords)))
      blank(words[i - 1].start, words[i].end);
  }
  for (const Mention& mention : mentions_in(name)) blank(mention.start, mention.end);
  return joined(split(rest, kNameGaps), " ");
}

}  // namespace gabarito
