// What the page asks of the core. The files calls.ts in web/src have the shape of each.
#pragma once

#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "library/system/memory.h"
#include "problem/authoring/problem.h"

namespace gabarito::web {

using Json = nlohmann::json;

// Enough for the largest input of any test suite.
constexpr std::size_t kMostInputMegabytes = 5;

// Has the page do a job that the core has no library for (web/src/judge/helper.ts).
using Helper = std::function<std::string(const std::string& job, std::string_view bytes)>;

struct Request {
  Json arguments;
  std::string_view bytes;  // an input or a file, which is too bulky for JSON
  Helper helper;

  Language language() const;
  const Problem& problem() const;
};

// The calls that are linked into one WebAssembly file.
struct Module {
  std::map<std::string, Json (*)(const Request&)> calls;

  // Gives {"result": …} or {"error": {"message", "line"?, "column"?}}.
  std::string answer(const std::string& name, const Request& request) const;
};

// Bytes that are not UTF-8 are replaced.
std::string dumped(const Json& json);

Json catalogue(const Request& request);
Json describe(const Request& request);
Json decode(const Request& request);
Json generate(const Request& request);
Json play(const Request& request);
Json step(const Request& request);

Json describe_package(const Request& request);
Json describe_list(const Request& request);

// Each of these starts a session (session.h).
Json judge(const Request& request);
Json run(const Request& request);
Json answer_examples(const Request& request);
Json hand_out(const Request& request);
Json mark(const Request& request);

Json resume(const Request& request);
Json report(const Request& request);
Json forget(const Request& request);

}  // namespace gabarito::web
