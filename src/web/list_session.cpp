#include "web/list_session.h"

#include "problems/list.h"
#include "web/bundle.h"
#include "web/given.h"

namespace gabarito::web {

ProblemList list_in(const Request& request) {
  const std::string name = request.arguments.at("list").at("name");
  const Json& listing = request.arguments.at("list").at("listing");
  const Helper& helper = request.helper;
  return read_list(name, entries_of(listing, helper),
                   {decoders_of(helper), unzipper_of(listing, helper), all_problems()});
}

ListSession::ListSession(const Request& request)
    : Session(request), request_{request.arguments, {}, request.helper}, list_(list_in(request)) {}

Task<> ListSession::make_keys() {
  for (Listed& problem : list_.problems) {
    try {
      co_await make_key_here(problem);
    } catch (const ResourceError& error) {
      problem.trouble = part_failed(error);
    } catch (const UsageError& error) {
      refuse(problem.name, error.message());
    }
  }
}

Task<> ListSession::make_key_here(Listed& problem) {
  Listed runnable = problem;
  if (problem.package) {
    const PagePackage page(*problem.package, request_);
    problem.trouble = page.trouble;
    if (problem.trouble) co_return;
    runnable.package = page.package;
  }
  co_await make_key(runnable, list_.overrides, runner_, cache_, progress_);
  problem.key = std::move(runnable.key);
}

}  // namespace gabarito::web
