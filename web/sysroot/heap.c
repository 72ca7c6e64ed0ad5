// The heap. glibc's allocator descends from this one, so with its sizes and checks a write past a
// block does about the same harm. It also keeps what the page needs to tell the memory in use.
#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

#include "page.h"

#define MALLOC_ALIGNMENT 16
#define DLMALLOC_DEBUG  // so that it aborts when it finds damage
#define NO_MALLINFO 1
#define NO_MALLOC_STATS 1
#define LACKS_TIME_H
#define malloc unchecked_malloc
#define calloc unchecked_calloc
#define realloc unchecked_realloc
#define free unchecked_free
#include <dlmalloc.c>
#undef malloc
#undef calloc
#undef realloc
#undef free

enum { kPage = 4096, kWasmPage = 1 << 16, kMapped = 128 << 10 };

FROM_PAGE("refused") void page_refused(size_t wanted);
FROM_PAGE("released") void page_released(void* block, size_t size, int was_moved);
FROM_PAGE("room") size_t page_room(void);

extern char __heap_base;
static size_t in_use, peak;
static char* never_used = &__heap_base;  // from here on
static char filled[1 << 20];             // for each page, whether memset wrote on it

FOR_PAGE("peak") size_t gabarito_peak(void) { return peak; }
FOR_PAGE("filled") const char* gabarito_filled(void) { return filled; }

void* memset(void* start, int byte, size_t size) {
  char* const bytes = start;
  if (size < 32) {
    for (size_t i = 0; i < size; ++i) bytes[i] = (char)byte;
    return start;
  }
  __builtin_memset(start, byte, size);
  __builtin_memset(filled + (uintptr_t)start / kPage, 1, size / kPage);
  return start;
}

// Of 0 bytes, if it is the browser that has no more.
static _Noreturn void refuse(size_t wanted) {
  page_refused(wanted);
  __builtin_trap();
}

void* sbrk(intptr_t size) {
  static char* end = &__heap_base;
  const intptr_t lacking = (intptr_t)end + size - __builtin_wasm_memory_size(0) * kWasmPage;
  if (lacking > 0 && __builtin_wasm_memory_grow(0, lacking / kWasmPage + 16) == SIZE_MAX) refuse(0);
  return (end += size) - size;
}

__attribute__((destructor)) static void check_top(void) {
  if (gm->top && chunksize(gm->top) != gm->topsize) abort();
}

static size_t size_of(void* block) {
  check_top();
  const size_t size = chunksize(mem2chunk(block));
  if ((uintptr_t)block % 16 || size % 16 || size < MIN_CHUNK_SIZE || size > gm->footprint) abort();
  return size;
}

// A large block has pages of its own on Linux, and so some bytes to spare.
static size_t rounded(size_t size) {
  return size < kMapped ? size : ((size + 24) | (kPage - 1)) - 7;
}

WEAK void* malloc(size_t size) {
  check_top();
  static size_t room;
  if (!room) room = page_room();
  if (size > room || in_use + size > room) refuse(size);
  size_t* const foot = gm->top ? &chunk_plus_offset(gm->top, gm->topsize)->head : NULL;
  const size_t footprint = gm->footprint;
  char* const block = dlmalloc(rounded(size));
  // A heap that has grown leaves the mark of its old end in fresh memory.
  if (foot && gm->footprint > footprint && foot != &gm->top->head && (char*)foot >= block)
    *foot = 0;
  const size_t taken = chunksize(mem2chunk(block));
  if ((in_use += taken) > peak) peak = in_use;
  if (block + taken > never_used) never_used = block + taken;
  return block;
}

static void release(void* block, int was_moved) {
  if (!block) return;
  const size_t size = size_of(block);
  if (size >= 8 * kMapped) page_released(block, size - 16, was_moved);
  in_use -= MIN(in_use, size);  // an aligned one was not counted
  dlfree(block);
}

WEAK void free(void* block) { release(block, 0); }

// It leaves fresh pages untouched.
WEAK void* calloc(size_t count, size_t size) {
  const char* const fresh = never_used;
  if (__builtin_mul_overflow(count, size, &size)) size = SIZE_MAX;
  char* const block = malloc(size);
  if (block < fresh) memset(block, 0, MIN((size_t)(fresh - block), size));
  return block;
}

WEAK void* realloc(void* block, size_t size) {
  const size_t had = block ? size_of(block) - CHUNK_OVERHEAD : 0;
  if (block && size <= had) return block;
  // With room to grow, since glibc would often grow it where it stands.
  void* const larger = memcpy(malloc(MAX(size, had + had / 4)), block, had);
  release(block, 1);
  return larger;
}
