// The files of a zip or a folder, which stay with the page until one is read.
#pragma once

#include <vector>

#include "web/calls.h"
#include "week/list/list.h"

namespace gabarito::web {

// From their `Listing` (web/src/judge/calls.ts). Throws UsageError.
std::vector<Entry> entries_of(const Json& listing, const Helper& helper);

// For the zips among those files, which the page has unpacked too.
Unzip unzipper_of(const Json& listing, const Helper& helper);

Decoders decoders_of(const Helper& helper);

// The file's name, and the address at which the page can fetch its bytes, once.
Json hand_over(std::string_view name, std::string_view bytes, const Helper& helper);

}  // namespace gabarito::web
