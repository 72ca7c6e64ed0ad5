#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace gabarito {

constexpr std::size_t kHugePage = std::size_t{2} << 20U;

// Zeroed memory for buffers that may be large. On Linux it costs nothing until
// it is touched, grows without a copy, and uses huge pages, which save most of the page faults.
class Pages {
 public:
  explicit Pages(std::size_t size);
  Pages(const Pages&) = delete;
  Pages& operator=(const Pages&) = delete;
  ~Pages();

  // Keeps the contents, though they may move.
  void resize(std::size_t size);

  std::uint8_t* data() const { return data_; }
  std::size_t size() const { return size_; }

 private:
  std::uint8_t* data_ = nullptr;
  std::size_t size_ = 0;
};

// Pays now for touching these whole pages. Other threads may be writing to them.
void fault_in(std::span<std::uint8_t> pages);

}  // namespace gabarito
