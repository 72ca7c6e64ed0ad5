#pragma once

#include "judge/fake_runner.h"
#include "problem/given/given_tests.h"

namespace gabarito::test {

using Files = std::vector<std::pair<std::string, std::string>>;

// A text that starts with "->" makes a link. YAML is to be written as JSON, which it includes.
inline AnswerKey given(const Files& files, const Overrides& overrides = {}) {
  std::vector<Entry> entries;
  for (const auto& [path, text] : files) {
    const bool link = text.starts_with("->");
    const std::string bytes = text.substr(link ? 2 : 0);
    entries.push_back({path, bytes.size(), [bytes] { return std::string(bytes); }, link});
  }
  return read_tests(
      "sum", entries, [](const std::string& yaml) { return yaml; }, overrides);
}

inline std::string refusal(const Files& files, const Overrides& overrides = {}) try {
  given(files, overrides);
  return "accepted";
} catch (const UsageError& error) {
  return error.message().en;
}

// Of a program that always prints this.
inline Judgement judged_printing(const AnswerKey& key, const std::string& output) {
  FakeRunner runner([&](const std::string&, const Program&) { return printing(output); });
  return judge(key, submission("a.c"), runner, {.keep_going = true}).result();
}

}  // namespace gabarito::test
