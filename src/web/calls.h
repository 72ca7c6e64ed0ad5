// What the page asks of the core. The files calls.ts in web/src have the shape of each.
#pragma once

#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "problem/answer_key.h"
#include "problem/authoring/problem.h"

namespace gabarito::web {

using Json = nlohmann::json;

// Enough for the largest input of any test suite.
constexpr std::size_t kMostInputMegabytes = 5;
// Of a zip, unpacked. A test is copied several times on its way to a program.
constexpr std::size_t kMostTestsMegabytes = 100;

struct Request {
  Json arguments;
  std::string_view bytes;  // an input or a file, which is too bulky for JSON

  Language language() const;
  const Problem& problem() const;
};

// The calls that are linked into one WebAssembly file.
struct Module {
  std::map<std::string, Json (*)(const Request&)> calls;
  std::size_t most_megabytes;

  // Gives {"result": …} or {"error": {"message", "line"?, "column"?}}.
  Json answer(const std::string& name, const Request& request) const;
};

template <const Module& kModule>
std::string call(const std::string& name, const std::string& arguments, const std::string& bytes) {
  return kModule.answer(name, {Json::parse(arguments), bytes})
      .dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json catalogue(const Request& request);
Json describe(const Request& request);
Json decode(const Request& request);
Json generate(const Request& request);
Json play(const Request& request);
Json step(const Request& request);

// These keep a task, and the tests of a zip, from one call to the next.
Json judge(const Request& request);
Json run(const Request& request);
Json resume(const Request& request);
Json report(const Request& request);
Json admit_tests(const Request& request);
Json open_tests(const Request& request);

// The tests that `open_tests` last took.
std::shared_ptr<const AnswerKey> opened_tests();

}  // namespace gabarito::web
