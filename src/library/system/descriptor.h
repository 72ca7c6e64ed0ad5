#pragma once

#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace gabarito {

// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (number_ >= 0) ::close(number_);
  }

  int number() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_;
};

// Repeats ::pread or ::pwrite until `size` bytes have moved or the file ends. Returns how many
// moved, or nothing with errno set.
template <class Call, class Byte>
std::optional<std::size_t> transfer(Call call, int descriptor, Byte* bytes, std::size_t size,
                                    std::uint64_t offset) {
  std::size_t done = 0;
  while (done < size) {
    const auto moved =
        call(descriptor, bytes + done, size - done, static_cast<off_t>(offset + done));
    if (moved == 0) break;
    if (moved > 0) done += static_cast<std::size_t>(moved);
    if (moved < 0 && errno != EINTR) return std::nullopt;
  }
  return done;
}

}  // namespace gabarito
