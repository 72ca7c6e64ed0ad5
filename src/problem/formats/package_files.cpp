#include "problem/formats/package_files.h"

#include <algorithm>
#include <set>

#include "languages/list.h"
#include "library/text/search.h"
#include "problem/formats/latex.h"
#include "problem/given/phrases.h"
#include "problem/given/test_names.h"
#include "program/excerpt.h"

namespace gabarito {
namespace {

constexpr std::uint64_t kLargestPart = 32 * kMegabyte;

std::string extension_of(std::string_view path) {
  return lower_case(file_name_of(path).substr(stem_of(path).size()));
}

// What follows "gabarito:" in the comment on a script's second line.
Words label_of(const Part& script) {
  const auto words = split(line_of(script.program.source, 2), " ");
  return words.size() > 2 && words[1] == "gabarito:" ? Words(words.begin() + 2, words.end())
                                                     : Words();
}

// Whether code needs this file beside it. A script may name it anywhere. A source imports it, or
// else uses the class that the file is named for.
bool needs(std::string_view code, const Part& user, const Entry& file) {
  constexpr std::string_view kAround = " \t\r\n\"'<>()[]{};,=/";
  const std::string_view name = file_name_of(file.path);
  const std::string stem(stem_of(name));
  if (language_of(user.path) == nullptr) return mentions(code, {name});
  const bool is_kin = extension_of(name) == extension_of(user.path);
  for (const std::string_view line : split(code, "\n")) {
    if (!mentions(line, {stem})) continue;
    const std::vector<std::string_view> words = split(line, kAround);
    const auto has = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
    const bool imports = has("import") || has("require");
    if (has(name) ? imports || has("#include") || has("include") : is_kin && imports && has(stem))
      return true;
  }
  const Grammar& grammar = user.program.language->grammar;
  if (!is_kin || !mentions(bare_code(code, grammar), {" " + stem + " "})) return false;
  const std::string own = bare_code(file.read(), grammar);
  return mentions(own, {" class " + stem + " {", " class " + stem + " implements "}) &&
         !mentions(own, {" main ( "});
}

// The lower, the better: by notation, and then by language.
std::pair<int, int> rank_as_statement(const Entry& entry, Language language) {
  const std::string path = lower_case(entry.path);
  const bool is_portuguese = mentions(path, {".pt", "enunciado", "portug"});
  const bool is_english = mentions(path, {".en.", "english", "statement.md"});
  const bool fits = language == Language::kPortuguese ? is_portuguese : is_english;
  const std::vector<std::string> notations{".md", ".tex", ".txt", ".org", ".pdf", ".html"};
  const int notation = std::ranges::find(notations, extension_of(path)) - notations.begin();
  return {notation < 2 ? 0 : notation,
          (fits ? 0 : 4) + (is_portuguese || is_english ? 0 : 2) + notation % 2};
}

}  // namespace

PackageFiles::PackageFiles(std::vector<Entry> entries, Decoders decoders)
    : entries_(std::move(entries)), decoders_(std::move(decoders)) {
  for (const Entry& entry : entries_) by_path_[entry.path] = &entry;
}

const Entry* PackageFiles::find(std::string_view path) const {
  const auto found = by_path_.find(path);
  return found == by_path_.end() ? nullptr : found->second;
}

const Entry& PackageFiles::require(std::string_view path) const {
  if (find(path) == nullptr) refuse(path, say::kFileMissing());
  return *find(path);
}

std::vector<Entry> PackageFiles::under(std::string_view folder) const {
  std::vector<Entry> inside;
  std::ranges::copy_if(entries_, std::back_inserter(inside), [&](const Entry& entry) {
    return entry.path.starts_with(folder) && !is_clutter(entry.path);
  });
  return inside;
}

std::vector<Entry> PackageFiles::named(std::string_view folder, std::string_view stems) const {
  std::vector<Entry> found;
  std::ranges::copy_if(entries_, std::back_inserter(found), [&](const Entry& entry) {
    return folder_of(entry.path) == folder && is_one_of(lower_case(stem_of(entry.path)), stems);
  });
  return found;
}

Part PackageFiles::part(const Entry& file) const {
  if (file.fault) return {.path = file.path, .unreadable = file.fault};
  if (file.size > kLargestPart) refuse(file.path, say::kTooManyBytes(megabytes(kLargestPart)));
  Part found = part_of(file.path, file.read());
  const std::string_view folder = folder_of(file.path);
  std::vector<const Entry*> near;
  for (const Entry& entry : entries_) {
    if (entry.path.starts_with(folder) && entry.path != file.path && !entry.fault &&
        entry.size <= kLargestPart &&
        (mentions(extension_of(entry.path), {".h"}) || language_of(entry.path) != nullptr))
      near.push_back(&entry);
  }
  for (Words texts{found.program.source}; !texts.empty(); texts.erase(texts.begin())) {
    std::erase_if(near, [&, words = texts.front()](const Entry* entry) {
      if (!needs(words, found, *entry)) return false;
      texts.push_back(found.program.beside[entry->path.substr(folder.size())] = entry->read());
      return true;
    });
  }
  return found;
}

std::optional<Part> PackageFiles::best_part(const std::vector<Entry>& forms) const {
  std::optional<Part> best;
  for (const Entry& form : forms) {
    if (language_of(form.path) != nullptr) return part(form);
  }
  for (const Entry& form : forms) {
    if (!best || !best->can_run()) best = part(form);
  }
  return best;
}

void PackageFiles::declare(Parts& parts, const std::vector<Entry>& files,
                           std::string_view verdicts) const {
  std::vector<Part> ours;
  std::set<std::string> modules;
  for (const Entry& file : files) {
    if (file.fault) continue;
    if (language_of(file.path) == nullptr) {
      parts.note_if_foreign(file.path);
      continue;
    }
    for (const auto& [name, bytes] : ours.emplace_back(part(file)).program.beside)
      modules.insert(std::string(folder_of(file.path)) + name);
  }
  std::erase_if(ours, [&](const Part& one) { return modules.contains(one.path); });
  // The solution gives the answers and the time limit, so it is best a fast one.
  std::ranges::stable_sort(ours, {},
                           [](const Part& one) { return one.program.language->time_factor; });
  for (const Part& one : ours) {
    if (verdicts == "AC" && !parts.solution) {
      parts.solution = one;
    } else {
      parts.declared.push_back({one, verdicts});
    }
  }
}

std::optional<Validator> PackageFiles::validator_of(const Part& script) const {
  constexpr int kLegal = 42;
  const Words label = label_of(script);
  if (label == Words{"none"}) return std::nullopt;
  const bool wraps = label.size() > 1 && label[0] == "validator" && find(label[1]) != nullptr;
  return wraps ? Validator{part(*find(label[1]))} : Validator{script, kLegal};
}

void PackageFiles::compare_by(const Part& script, const Protocol& protocol,
                              Package& package) const {
  const Words label = label_of(script);
  if (!label.empty() && label[0] == "tokens") {
    Words flags(label.begin() + 1, label.end());
    const bool exact = std::erase(flags, "exact_whole_numbers") > 0;
    package.leeway =
        with_flags({.any_case = true, .exact_whole_numbers = exact}, {script.path, "", flags});
    return;
  }
  package.parts.checker = {script, protocol};
  for (const Protocol& own : {kTestlib, kCmsChecker, kIcpcChecker, kBocaCompare, kMojCompare}) {
    if (label.size() > 1 && label[0] == own.name && find(label[1]) != nullptr)
      package.parts.checker = {part(*find(label[1])), own, {label.begin() + 2, label.end()}};
  }
}

GivenStatement PackageFiles::statement(const std::vector<Entry>& candidates) const {
  constexpr int kFirstUnreadable = 4;
  GivenStatement found;
  for (const auto& [language, markdown] : {std::pair(Language::kPortuguese, &found.markdown.pt),
                                           std::pair(Language::kEnglish, &found.markdown.en)}) {
    const auto rank = [language = language](const Entry& entry) {
      return rank_as_statement(entry, language);
    };
    const auto best = std::ranges::min_element(candidates, {}, rank);
    if (best == candidates.end() || best->fault || rank(*best).first > kFirstUnreadable + 1) break;
    if (rank(*best).first >= kFirstUnreadable || best->size > kMegabyte) return {.document = *best};
    const std::string content = text(best->path);
    *markdown = best->path.ends_with(".tex") ? latex_to_markdown(content) : content;
    if (rank(*best).first > 0) *markdown = fenced(content);
    found.images = images_in(folder_of(best->path));
  }
  return found;
}

std::vector<Entry> PackageFiles::images_in(std::string_view folder) const {
  std::vector<Entry> images;
  for (const Entry& entry : entries_) {
    if (entry.path.starts_with(folder) && !entry.fault &&
        is_one_of(extension_of(entry.path), ".png .jpg .jpeg .gif .svg .webp"))
      images.emplace_back(entry).path.erase(0, folder.size());
  }
  return images;
}

bool is_auxiliary(std::string_view path) {
  return is_clutter(path) || path.starts_with("data/invalid_") ||
         path.starts_with("data/valid_output/") || path.starts_with("data/bad/") ||
         (mentions(path, {"/"}) &&
          is_one_of(path.substr(0, path.find('/')),
                    "answer_validators attachments generators input_format_validators "
                    "input_validators output_validator output_validators problem_statement "
                    "solution statement submissions wrong"));
}

void refuse_if_a_test(const Entry& entry, std::string_view proper_place) {
  if (!is_auxiliary(entry.path) && read_test_name(entry.path).looks_like_a_test())
    refuse(entry.path, say::kStrayTest(quote(proper_place)));
}

std::vector<GivenTest> pair_by_name(const PackageFiles& files, const std::string& folder) {
  const std::string inputs = folder + "input/";
  const std::string outputs = folder + "output/";
  std::vector<GivenTest> tests;
  for (const Entry& input : files.under(inputs)) {
    const std::string name = input.path.substr(inputs.size());
    tests.push_back({.name = name, .input = input, .is_example = is_named_like_an_example(name)});
    if (const Entry* answer = files.find(outputs + name)) tests.back().answer = *answer;
  }
  for (const Entry& answer : files.under(outputs)) {
    if (files.find(inputs + answer.path.substr(outputs.size())) == nullptr)
      refuse(answer.path, say::kNoInput());
  }
  return tests;
}

const ProgrammingLanguage* language_known_as(std::string extension) {
  if (extension.ends_with('3')) extension.pop_back();  // the version
  return language_of("." + extension);
}

}  // namespace gabarito
