#include "library/system/pages.h"

#include <sys/mman.h>

#include <new>

namespace gabarito {
namespace {

// The kernel aligns a mapping for huge pages only if its length is a whole number of them.
std::size_t mapped(std::size_t size) {
  return size < kHugePage ? size : (size + kHugePage - 1) / kHugePage * kHugePage;
}

std::uint8_t* adopt(void* mapping, std::size_t size) {
  if (mapping == MAP_FAILED) throw std::bad_alloc();
  if (size >= kHugePage) ::madvise(mapping, mapped(size), MADV_HUGEPAGE);
  return static_cast<std::uint8_t*>(mapping);
}

}  // namespace

Pages::Pages(std::size_t size) : size_(size) {
  data_ = adopt(
      ::mmap(nullptr, mapped(size), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0),
      size);
}

Pages::~Pages() { ::munmap(data_, mapped(size_)); }

void Pages::resize(std::size_t size) {
  data_ = adopt(::mremap(data_, mapped(size_), mapped(size), MREMAP_MAYMOVE), size);
  size_ = size;
}

// Before Linux 5.14 this does nothing, and the faults come as the pages are written.
void fault_in([[maybe_unused]] std::span<std::uint8_t> pages) {
#ifdef MADV_POPULATE_WRITE
  ::madvise(pages.data(), pages.size(), MADV_POPULATE_WRITE);
#endif
}

}  // namespace gabarito
