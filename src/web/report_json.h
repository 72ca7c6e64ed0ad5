#pragma once

#include "judge/summary.h"
#include "web/calls.h"

namespace gabarito::web {

// As the page shows it (web/src/judge/calls.ts).
Json to_json(const Summary& summary, const Findings& findings, std::string_view source,
             Language language);

}  // namespace gabarito::web
