#pragma once

#include <memory>

#include "problem/answer_key.h"

namespace gabarito::web {

// Those that `open_tests` last took.
std::shared_ptr<const AnswerKey> opened_tests();

}  // namespace gabarito::web
