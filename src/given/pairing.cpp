#include "given/pairing.h"

#include <algorithm>
#include <map>

#include "gabarito/error.h"
#include "given/phrases.h"
#include "input/whole_text.h"
#include "text/search.h"

namespace gabarito {
namespace {

// The paths that its answer may have, the best first. None unless it is an input.
std::vector<std::string> answers_to(const std::string& path) {
  const std::string name = lower_case(file_name_of(path));
  if (name.ends_with(".in")) {
    const std::string stem = path.substr(0, path.size() - 3);
    return {stem + ".ans", stem + ".sol", stem + ".out"};
  }
  if (name.size() > 2 && name.starts_with("in") &&
      name.find_first_not_of("0123456789", 2) == std::string::npos) {
    return {formatted("{}out{}", folder_of(path), name.substr(2))};
  }
  return {};
}

// Only an extension, or the whole of "IN1", may be in another case.
std::string key_of(std::string_view path) {
  const std::size_t start = std::max(path.rfind('/') + 1, path.rfind('.') + 1);
  return std::string(path.substr(0, start)) + lower_case(path.substr(start));
}

}  // namespace

std::vector<GivenTest> pair_up(const std::vector<Entry>& entries) {
  std::map<std::string, const Entry*> files;
  for (const Entry& entry : entries) {
    if (!files.emplace(key_of(entry.path), &entry).second) refuse(entry.path, say::kNamedTwice());
  }

  std::vector<GivenTest> tests;
  for (const Entry& entry : entries) {
    const std::string key = key_of(entry.path);
    const bool is_answer = key.ends_with(".ans") || key.ends_with(".sol") ||
                           (key.ends_with(".out") && file_name_of(key) != "a.out");  // a compiler's
    if (is_answer && !files.contains(key.substr(0, key.size() - 3) + "in")) {
      refuse(entry.path, say::kNoInput());
    }
    const std::vector<std::string> answers = answers_to(entry.path);
    if (answers.empty()) continue;
    const auto answer = std::ranges::find_if(
        answers, [&](const std::string& path) { return files.contains(path); });
    if (answer == answers.end()) refuse(entry.path, say::kNoAnswer(quote(joined(answers, " | "))));
    tests.push_back(
        {formatted("{}{}", folder_of(entry.path), stem_of(entry.path)), entry, *files[*answer]});
  }
  if (tests.empty()) throw UsageError(say::kNoTests());
  return tests;
}

std::string text_of(const Entry& entry) {
  const std::string bytes = entry.read();
  if (bytes.size() != entry.size) refuse(entry.path, say::kWrongSize());
  return replaced(replaced(as_utf8(bytes), "\r\n", "\n"), "\r", "\n");
}

void refuse(std::string_view path, const Text& why) {
  throw UsageError(say::kInFile(quote(path), why));
}

}  // namespace gabarito
