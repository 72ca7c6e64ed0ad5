#pragma once

#include "web/session.h"
#include "week/list/list.h"

namespace gabarito::web {

// The one that the request carries. Throws UsageError.
ProblemList list_in(const Request& request);

// A session on a coach's list.
class ListSession : public Session {
 public:
  explicit ListSession(const Request& request);

 protected:
  // Gives each problem its key, or else the reason why it cannot be judged in the page.
  Task<> make_keys();

  const Request request_;  // without its bytes
  ProblemList list_;

 private:
  Task<> make_key_here(Listed& problem);
};

}  // namespace gabarito::web
