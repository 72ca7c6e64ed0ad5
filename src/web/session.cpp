#include "web/session.h"

#include <map>

namespace gabarito::web {
namespace {

// Its keys are hashes, since a checker's ruling depends on a whole test.
class PageCache : public Cache {
 public:
  std::string key_of(const std::vector<std::string_view>& pieces) const override {
    std::uint64_t hash = 14695981039346656037U;  // FNV-1a
    std::string sizes;
    for (const std::string_view piece : pieces) {
      for (const unsigned char byte : piece) hash = (hash ^ byte) * 1099511628211U;
      sizes += formatted(" {}", piece.size());
    }
    return formatted("{:x}{}", hash, sizes);
  }

  void keep(const std::string& key, std::string_view bytes) override {
    size += bytes.size();
    Cache::keep(key, bytes);
  }

  std::uint64_t size = 0;
};

PageCache shared_cache;
std::map<int, std::unique_ptr<Session>> sessions;

}  // namespace

Session::Session(const Request& request)
    : runner_(request.arguments.at("width"), request.arguments.at("now")),
      cache_(shared_cache),
      progress_([this](const Text& task, double fraction_done) {
        doing_ = task;
        fraction_done_ = fraction_done;
      }) {}

Json Session::start(const Request& request, std::unique_ptr<Session> session) {
  constexpr std::uint64_t kMostKept = 256 * kMegabyte;
  const bool is_alone =
      std::ranges::all_of(sessions, [](const auto& other) { return other.second->task_->done(); });
  if (is_alone && shared_cache.size > kMostKept) shared_cache = {};
  session->task_.emplace(session->work());
  return (sessions[request.arguments.at("session")] = std::move(session))->step(request.language());
}

Json Session::resume(const Request& request) {
  runner_.resume(request.arguments);
  return step(request.language());
}

// With no "progress", the work is over.
Json Session::step(Language language) {
  Json step = runner_.take_request();
  if (task_->done()) {
    task_->result();
  } else {
    step["progress"] = {{"task", doing_.in(language)}, {"fraction", fraction_done_}};
  }
  if (task_->done() || std::exchange(shown_, known()) != known()) step["report"] = report(language);
  return step;
}

Json resume(const Request& request) {
  return sessions.at(request.arguments.at("session"))->resume(request);
}

Json report(const Request& request) {
  return sessions.at(request.arguments.at("session"))->report(request.language());
}

Json forget(const Request& request) {
  return sessions.erase(request.arguments.at("session").get<int>());
}

}  // namespace gabarito::web
