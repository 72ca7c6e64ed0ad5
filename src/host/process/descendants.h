#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace gabarito {

// What /proc offers. Some kernels, such as gVisor's, lack these shortcuts, and the same facts are
// then found the long way.
struct Kernel {
  bool lists_children;
  bool sums_memory;

  // Throws ResourceError where there is no /proc to watch a program with.
  static Kernel here();
};

struct Usage {
  double seconds = 0;        // of CPU
  std::uint64_t memory = 0;  // resident bytes
  bool held_up = false;      // some thread wants a core or waits for the disk
};

// Every process that is started below this one from now on. As a subreaper we inherit the orphans,
// so even a child that leaves its group and session stays in view. A process can therefore run
// one program at a time.
class Descendants {
 public:
  explicit Descendants(Kernel kernel = Kernel::here());
  Descendants(const Descendants&) = delete;
  Descendants& operator=(const Descendants&) = delete;
  ~Descendants() { kill_all(); }

  // Of all of them together, at this moment.
  // While they hold no more than `trifle` bytes in all, the memory is that of the largest.
  Usage measure(std::uint64_t trifle = 0) const;
  // Of the thread that has the largest.
  std::uint64_t stack_bytes() const;

  // Returns their total CPU time, and the peak memory of the largest.
  Usage kill_all() const;

 private:
  std::vector<pid_t> list() const;

  Kernel kernel_;
  std::vector<pid_t> strangers_;  // were here before: the tee of `gabarito > >(tee log)`, say
};

}  // namespace gabarito
