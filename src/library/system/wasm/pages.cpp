// WebAssembly has one flat memory and no kernel to map pages, so the heap stands in.
#include "library/system/pages.h"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace gabarito {

Pages::Pages(std::size_t size) { resize(size); }

Pages::~Pages() { std::free(data_); }

void Pages::resize(std::size_t size) {
  auto* const moved = static_cast<std::uint8_t*>(std::realloc(data_, size));
  if (moved == nullptr) throw std::bad_alloc();
  std::fill(moved + std::min(size_, size), moved + size, 0);
  data_ = moved;
  size_ = size;
}

void fault_in(std::span<std::uint8_t> /*pages*/) {}

}  // namespace gabarito
