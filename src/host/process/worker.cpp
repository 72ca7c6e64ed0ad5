#include "host/process/worker.h"

#include <fcntl.h>
#include <malloc.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <utility>

#include "gabarito/error.h"
#include "host/files/interruption.h"
#include "host/process/bubblewrap.h"
#include "host/process/bytes.h"
#include "host/process/descendants.h"
#include "host/process/phrases.h"
#include "program/excerpt.h"

namespace gabarito {
namespace {

struct HungUp {};

template <class Call, class Byte>
void move_all(Call call, int socket, Byte* bytes, std::size_t size) {
  for (std::size_t done = 0; done < size;) {
    const auto moved = TEMP_FAILURE_RETRY(call(socket, bytes + done, size - done, MSG_NOSIGNAL));
    if (moved <= 0) throw HungUp{};
    done += moved;
  }
}

void send_message(int socket, std::string_view bytes) {
  const std::string message = to_bytes(std::string(bytes));  // which puts its size first
  move_all(::send, socket, message.data(), message.size());
}

std::string receive_message(int socket) {
  for (pollfd message{socket, POLLIN}; ::poll(&message, 1, 100) <= 0;) throw_if_interrupted();
  cereal::size_type size = 0;
  move_all(::recv, socket, reinterpret_cast<char*>(&size), sizeof size);
  std::string bytes(size, '\0');
  move_all(::recv, socket, bytes.data(), size);
  return bytes;
}

// The bytes, and any error.
std::string reply_to(std::string request, const Serve& serve) try {
  return to_bytes(serve(std::move(request)), std::optional<Text>());
} catch (const Error& error) {
  return to_bytes(std::string(), std::optional(error.message()));
} catch (const std::exception& error) {
  return to_bytes(std::string(), std::optional(verbatim(error.what())));
}

void work(int socket, const Serve& serve) {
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
  for (;;) send_message(socket, reply_to(receive_message(socket), serve));
} catch (const HungUp&) {
  return;
}

std::size_t first_to_reply(const std::vector<const WorkerProcess*>& workers) {
  std::vector<pollfd> replies(workers.size());
  std::ranges::transform(workers, replies.begin(), [](const WorkerProcess* worker) {
    return pollfd{worker == nullptr ? -1 : worker->descriptor(), POLLIN};
  });
  while (::poll(replies.data(), replies.size(), 100) <= 0) throw_if_interrupted();
  throw_if_interrupted();
  return std::ranges::find_if(replies, [](pollfd reply) { return reply.revents != 0; }) -
         replies.begin();
}

WorkerProcess::WorkerProcess(const Serve& serve) {
  ::malloc_trim(0);
  process_ = ::fork();
  require_of_kernel(process_ >= 0, "fork");
  if (process_ == 0) {
    // The rest of the stack is the parent's to unwind.
    try {
      socket_.ours = Descriptor();
      work(socket_.theirs.number(), serve);
    } catch (...) {
      ::_exit(1);
    }
    ::_exit(0);
  }
  socket_.theirs = Descriptor();
}

WorkerProcess::WorkerProcess(const Confinement& confinement)
    : complaints_(std::in_place),
      process_(
          start_bubblewrap(confinement, socket_.theirs.number(), complaints_->theirs.number())) {
  socket_.theirs = Descriptor();
  complaints_->theirs = Descriptor();
}

WorkerProcess::~WorkerProcess() {
  if (process_ < 0) return;
  ::shutdown(descriptor(), SHUT_RDWR);
  ::kill(process_, SIGTERM);
  ::waitpid(process_, nullptr, 0);
}

void WorkerProcess::request(std::string_view bytes) try {
  send_message(descriptor(), bytes);
} catch (const HungUp&) {
  report_death();
}

std::string WorkerProcess::reply() try {
  std::string bytes;
  std::optional<Text> error;
  from_bytes(receive_message(descriptor()), bytes, error);
  if (error) throw ResourceError(*error);
  return bytes;
} catch (const HungUp&) {
  report_death();
}

void WorkerProcess::report_death() {
  int status = 0;
  ::waitpid(std::exchange(process_, -1), &status, 0);
  // An interrupt that reached the worker was meant for the whole command.
  if (WIFSIGNALED(status) && (WTERMSIG(status) == SIGINT || WTERMSIG(status) == SIGTERM)) {
    std::raise(WTERMSIG(status));
  }
  throw_if_interrupted();
  std::string words;
  if (complaints_) {
    ::fcntl(complaints_->ours.number(), F_SETFL, O_NONBLOCK);
    complaints_->drain_into(words);
  }
  throw ResourceError(words.empty() ? say::kWorkerDied() : verbatim(one_line(words)));
}

}  // namespace gabarito
