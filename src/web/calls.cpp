#include "web/calls.h"

#include <algorithm>

#include "problems/list.h"
#include "web/phrases.h"

namespace gabarito::web {
namespace {

Json reply_to(const Module& module, const std::string& name, const Request& request) {
  const auto failure = [&](const Text& message) {
    return Json{{"error", {{"message", message.in(request.language())}}}};
  };
  if (request.bytes.size() > kMostInputMegabytes * kMegabyte)
    return failure(say::web::kTooLarge(kMostInputMegabytes));
  try {
    return {{"result", module.calls.at(name)(request)}};
  } catch (const InputError& error) {
    const auto [line, column] = error.position();
    Json reply = failure(say::web::kAtPlace(line, column, error.message()));
    reply["error"].update({{"line", line}, {"column", column}});
    return reply;
  } catch (const Error& error) {
    return failure(error.message());
  } catch (const std::exception& error) {
    return failure(say::web::kOurFault(error.what()));
  }
}

}  // namespace

std::string Module::answer(const std::string& name, const Request& request) const {
  return dumped(reply_to(*this, name, request));
}

std::string dumped(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Language Request::language() const {
  return arguments.value("language", "en") == "pt" ? Language::kPortuguese : Language::kEnglish;
}

const Problem& Request::problem() const {
  const std::string name = arguments.at("problem");
  const Problems problems = all_problems();
  const auto found = std::ranges::find(problems, name, &Problem::name);
  if (found == problems.end()) throw UsageError(say::web::kNoSuchProblem(quote(name)));
  return **found;
}

}  // namespace gabarito::web
