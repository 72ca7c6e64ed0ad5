#include "host/process/fork_server.h"

#include <fcntl.h>
#include <sys/socket.h>

#include <array>
#include <cstring>

#include "gabarito/error.h"
#include "host/process/phrases.h"

namespace gabarito {

ForkServer::ForkServer(const ProcessSetup& setup) {
  const Descriptor nothing(::open("/dev/null", O_RDONLY | O_CLOEXEC));
  const timeval patience{.tv_sec = 60};  // a program can stop its own server
  ::setsockopt(socket_.ours.number(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  const int output = output_.theirs.number();
  gabarito::start(setup, {nothing.number(), output, output, socket_.theirs.number()});
  socket_.theirs = Descriptor();
  output_.theirs = Descriptor();
}

pid_t ForkServer::start(const Streams& streams, const std::vector<std::string>& arguments) {
  std::string request(1, '\0');
  for (const std::string& argument : arguments) request.append(argument) += '\0';
  iovec data{request.data(), request.size()};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof streams)> control{};
  const msghdr message{
      .msg_iov = &data, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = control.size()};
  cmsghdr* const header = CMSG_FIRSTHDR(&message);
  *header = {CMSG_LEN(sizeof streams), SOL_SOCKET, SCM_RIGHTS};
  std::memcpy(CMSG_DATA(header), &streams, sizeof streams);

  // The reply is the copy's number, and a line break once it has been orphaned.
  std::string reply;
  if (::sendmsg(socket_.ours.number(), &message, MSG_NOSIGNAL) == std::ssize(request)) {
    while (socket_.ours && !reply.ends_with('\n')) socket_.drain_into(reply);
  }
  if (reply.size() > 1 && reply.ends_with('\n')) return std::stoi(reply);

  std::string words;
  ::fcntl(output_.ours.number(), F_SETFL, O_NONBLOCK);
  output_.drain_into(words);
  throw ResourceError(say::kServerFailed(words));
}

}  // namespace gabarito
