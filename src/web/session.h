#pragma once

#include <memory>
#include <optional>

#include "program/cache.h"
#include "program/progress.h"
#include "web/page_runner.h"

namespace gabarito::web {

// Work that needs the page's runner, and so takes many calls. Each of them gives a request for that
// runner, whose reply `resume` takes, and the report whenever it has grown. The page gives each
// session a number, and forgets it when it is done with the report.
class Session {
 public:
  explicit Session(const Request& request);
  virtual ~Session() = default;

  static Json start(const Request& request, std::unique_ptr<Session> session);
  Json resume(const Request& request);
  // Null while there is nothing to tell.
  virtual Json report(Language language) const = 0;

 protected:
  virtual Task<> work() = 0;
  // A number that changes when the report should be sent before the end.
  virtual std::size_t known() const { return 0; }

  PageRunner runner_;
  Cache& cache_;  // of all sessions
  const Progress progress_;

 private:
  Json step(Language language);

  Text doing_;
  double fraction_done_ = 0;
  std::size_t shown_ = 0;
  std::optional<Task<>> task_;
};

}  // namespace gabarito::web
