#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace gabarito {

struct Usage {
  double seconds = 0;        // of CPU
  std::uint64_t memory = 0;  // resident bytes
};

// Every process that is started below this one from now on. As a subreaper we inherit the orphans,
// so even a child that leaves its group and session stays in view. A process can therefore run
// one program at a time.
class Descendants {
 public:
  Descendants();
  Descendants(const Descendants&) = delete;
  Descendants& operator=(const Descendants&) = delete;
  ~Descendants() { kill_all(); }

  // Of all of them together, at this moment.
  Usage measure() const;

  // Returns their total CPU time, and the peak memory of the largest.
  Usage kill_all() const;

 private:
  std::vector<pid_t> list() const;

  std::vector<pid_t> strangers_;  // were here before: the tee of `gabarito > >(tee log)`, say
};

}  // namespace gabarito
