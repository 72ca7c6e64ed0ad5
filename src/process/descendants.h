#pragma once

#include <cstdint>

namespace gabarito {

struct Usage {
  double seconds = 0;        // of CPU
  std::uint64_t memory = 0;  // resident bytes
};

// Every process below this one. As a subreaper we inherit the orphans, so even a child that leaves
// its group and session stays in view. A process can therefore run one program at a time.
class Descendants {
 public:
  Descendants();
  Descendants(const Descendants&) = delete;
  Descendants& operator=(const Descendants&) = delete;
  ~Descendants() { kill_all(); }

  // Of all of them together, at this moment.
  static Usage measure();

  // Returns their total CPU time, and the peak memory of the largest.
  Usage kill_all();

 private:
  Usage reaped_;
};

}  // namespace gabarito
