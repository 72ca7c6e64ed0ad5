// The files of a zip or a folder, which stay with the page until one is read.
#pragma once

#include <vector>

#include "problem/formats/read.h"
#include "web/calls.h"

namespace gabarito::web {

// From their `Listing` (web/src/judge/calls.ts). Throws UsageError.
std::vector<Entry> entries_of(const Json& listing, const Helper& helper);

Decoders decoders_of(const Helper& helper);

// The address at which the page can fetch these bytes, once.
std::string hand_over(std::string_view bytes, const Helper& helper);

}  // namespace gabarito::web
