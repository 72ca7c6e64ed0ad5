// Bubblewrap gives a supervisor a machine of its own to see: no other process, no name of a file
// that it was not lent, a private /tmp, and bounds on disk and processes. It needs user namespaces.
#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

#include "host/process/confinement.h"

namespace gabarito {

// Starts this same program as the first process in there, with kSupervisorWord.
pid_t start_bubblewrap(const Confinement& confinement, int socket, int complaints);

constexpr std::string_view kSupervisorWord = "--supervise";
// What it then does, given the word that follows: the user that root becomes.
[[noreturn]] void supervise_in_bubblewrap(const std::string& user);

}  // namespace gabarito
