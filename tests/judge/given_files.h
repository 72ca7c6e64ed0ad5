#pragma once

#include "judge/fake_runner.h"
#include "problem/formats/read.h"

namespace gabarito::test {

using Files = std::vector<std::pair<std::string, std::string>>;

// A text that starts with "->" makes a link. YAML is to be written as JSON, which it includes.
inline Package package_of(const Files& files, const Overrides& overrides = {}) {
  std::vector<Entry> entries;
  for (const auto& [path, text] : files) {
    const bool link = text.starts_with("->");
    const std::string bytes = text.substr(link ? 2 : 0);
    entries.push_back({path, bytes.size(), [bytes] { return std::string(bytes); }, link});
  }
  const auto as_it_is = [](const std::string& json) { return json; };
  return read_package("sum", entries, {as_it_is, as_it_is}, overrides);
}

// For files that have no program to run.
inline AnswerKey given(const Files& files, const Overrides& overrides = {}) {
  static Cache cache;
  FakeRunner idle(nullptr);
  return answer_key_of(package_of(files, overrides), idle, cache).result();
}

inline std::string refusal(const Files& files, const Overrides& overrides = {}) try {
  given(files, overrides);
  return "accepted";
} catch (const UsageError& error) {
  return error.message().en;
}

// "NAME(TEST TEST) "
inline std::string groups_of(const AnswerKey& key) {
  std::string text;
  for (const Group& group : key.groups()) {
    std::vector<std::string> tests;
    for (const std::size_t test : group.tests) tests.push_back(key.suite[test].name);
    text += formatted("{}({}) ", group.name, joined(tests, " "));
  }
  return text;
}

// Of a program that always prints this.
inline Judgement judged_printing(const AnswerKey& key, const std::string& output) {
  FakeRunner runner([&](const std::string&, const Program&) { return printing(output); });
  return judge(key, submission("a.c"), runner, {.keep_going = true}).result();
}

}  // namespace gabarito::test
