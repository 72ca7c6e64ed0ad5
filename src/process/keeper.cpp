#include "process/keeper.h"

#include <fcntl.h>
#include <malloc.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <utility>

#include "files/interruption.h"
#include "gabarito/error.h"
#include "judge/excerpt.h"
#include "process/bubblewrap.h"
#include "process/descendants.h"
#include "process/phrases.h"
#include "process/wire.h"

namespace gabarito {
namespace {

struct HungUp {};

// The bytes, or an error.
using Reply = std::pair<std::string, std::optional<Text>>;

template <class Call, class Byte>
void move_all(Call call, int socket, Byte* bytes, std::size_t size) {
  for (std::size_t done = 0; done < size;) {
    const auto moved = TEMP_FAILURE_RETRY(call(socket, bytes + done, size - done, MSG_NOSIGNAL));
    if (moved <= 0) throw HungUp{};
    done += moved;
  }
}

void send_message(int socket, std::string_view bytes) {
  const std::string message = Wire::pack(std::string(bytes));
  move_all(::send, socket, message.data(), message.size());
}

std::string receive_message(int socket) {
  for (pollfd message{socket, POLLIN}; ::poll(&message, 1, 100) <= 0;) throw_if_interrupted();
  std::size_t size = 0;
  move_all(::recv, socket, reinterpret_cast<char*>(&size), sizeof size);
  std::string bytes(size, '\0');
  move_all(::recv, socket, bytes.data(), size);
  return bytes;
}

Reply reply_to(std::string_view request, const Serve& serve) try {
  return {serve(request), std::nullopt};
} catch (const Error& error) {
  return {"", error.message()};
} catch (const std::exception& error) {
  return {"", verbatim(error.what())};
}

void keep(int socket, const Serve& serve) {
  // Only its parent tells it to stop, by a signal that also comes if the parent is killed.
  ::setsid();
  std::signal(SIGINT, SIG_DFL);
  std::signal(SIGTERM, SIG_DFL);
  ::prctl(PR_SET_PDEATHSIG, SIGTERM);
  const InterruptionGuard guard;
  const Descendants servers;
  serve_requests(socket, serve);
}

}  // namespace

void serve_requests(int socket, const Serve& serve) try {
  for (;;) send_message(socket, Wire::pack(reply_to(receive_message(socket), serve)));
} catch (const HungUp&) {
  return;
}

std::size_t first_to_reply(const std::vector<const Keeper*>& keepers) {
  std::vector<pollfd> replies(keepers.size());
  std::ranges::transform(keepers, replies.begin(), [](const Keeper* keeper) {
    return pollfd{keeper == nullptr ? -1 : keeper->descriptor(), POLLIN};
  });
  while (::poll(replies.data(), replies.size(), 100) <= 0) throw_if_interrupted();
  throw_if_interrupted();
  return std::ranges::find_if(replies, [](pollfd reply) { return reply.revents != 0; }) -
         replies.begin();
}

Keeper::Keeper(const Serve& serve) {
  ::malloc_trim(0);
  process_ = ::fork();
  require_of_kernel(process_ >= 0, "fork");
  if (process_ == 0) {
    // The rest of the stack is the parent's to unwind.
    try {
      socket_.ours = Descriptor();
      keep(socket_.theirs.number(), serve);
    } catch (...) {
      ::_exit(1);
    }
    ::_exit(0);
  }
  socket_.theirs = Descriptor();
}

Keeper::Keeper(const Confinement& confinement)
    : complaints_(std::in_place),
      process_(
          start_bubblewrap(confinement, socket_.theirs.number(), complaints_->theirs.number())) {
  socket_.theirs = Descriptor();
  complaints_->theirs = Descriptor();
}

Keeper::~Keeper() {
  if (process_ < 0) return;
  ::shutdown(descriptor(), SHUT_RDWR);
  ::kill(process_, SIGTERM);
  ::waitpid(process_, nullptr, 0);
}

void Keeper::request(std::string_view bytes) try {
  send_message(descriptor(), bytes);
} catch (const HungUp&) {
  report_death();
}

std::string Keeper::reply() try {
  auto [bytes, error] = Wire::unpack<Reply>(receive_message(descriptor()));
  if (error) throw ResourceError(*error);
  return std::move(bytes);
} catch (const HungUp&) {
  report_death();
}

void Keeper::report_death() {
  int status = 0;
  ::waitpid(std::exchange(process_, -1), &status, 0);
  // Whoever interrupted the keeper meant us.
  if (WIFSIGNALED(status) && (WTERMSIG(status) == SIGINT || WTERMSIG(status) == SIGTERM)) {
    std::raise(WTERMSIG(status));
  }
  throw_if_interrupted();
  std::string words;
  if (complaints_) {
    ::fcntl(complaints_->ours.number(), F_SETFL, O_NONBLOCK);
    complaints_->drain_into(words);
  }
  throw ResourceError(words.empty() ? say::kKeeperDied() : verbatim(one_line(words)));
}

}  // namespace gabarito
