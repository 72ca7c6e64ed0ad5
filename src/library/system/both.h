#pragma once

#include <functional>

namespace gabarito {

// Runs the two at once, or in this order if `threads` is 1.
void run_both(unsigned threads, const std::function<void()>& first,
              const std::function<void()>& second);

}  // namespace gabarito
