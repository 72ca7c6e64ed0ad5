// As much of AddressSanitizer's library as tells an access outside a variable or a block. One byte
// of shadow tells of eight bytes: 0 if all may be used, 1 to 7 if that many, or else why none.
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "checks.h"
#include "page.h"

enum { kFrameStart = 0xf1, kGlobal = 0xf9, kHeap = 0xfa, kFreed = 0xfd, kSized = 0xcb };
static const uintptr_t kCovered = 1ul << 31;

uint8_t* __asan_shadow_memory_dynamic_address;
#define SHADOW(address) (__asan_shadow_memory_dynamic_address + (uintptr_t)(address) / 8)

void __asan_init(void) {
  if (!__asan_shadow_memory_dynamic_address)
    __asan_shadow_memory_dynamic_address = sbrk(kCovered / 8);
}

// Forbids from `start` to `end`, which is a multiple of eight.
static void forbid(uintptr_t start, uintptr_t end, uint8_t why) {
  __builtin_memset(SHADOW(start), why, end / 8 - start / 8);
  if (start % 8) *SHADOW(start) = start % 8;
}

struct Global {
  uintptr_t start, size, padded_size;
  const char* name;
  uintptr_t unused[4];
};
static const struct Global *globals, *globals_end;

void __asan_register_globals(const struct Global* all, size_t count) {
  for (globals = globals_end = all; count-- > 0; ++globals_end) {
    const struct Global* one = globals_end;
    forbid(one->start + one->size, one->start + one->padded_size, kGlobal);
  }
}

// Blocks are never used again, so each follows its forbidden head.
struct Head {
  size_t size, unused[3];
};

void* malloc(size_t size) {
  __asan_init();
  if (size > kCovered / 4 || (uintptr_t)sbrk(0) + size > kCovered) _Exit(1);
  const size_t padded = (size + 31) / 16 * 16;
  struct Head* const head = sbrk(sizeof *head + padded);
  *head = (struct Head){.size = size};
  const uintptr_t block = (uintptr_t)(head + 1);
  forbid((uintptr_t)head, block, kHeap);
  forbid(block + size, block + padded, kHeap);
  return head + 1;
}

void* calloc(size_t count, size_t size) { return malloc(count * size); }

void free(void* block) {
  if (!block || *(SHADOW(block) - 1) != kHeap) return;  // an aligned one is the usual heap's
  const size_t size = ((struct Head*)block)[-1].size;
  if (size > 0) gabarito_check(block, 1);
  forbid((uintptr_t)block, (uintptr_t)block + (size + 7) / 8 * 8, kFreed);
}

void* realloc(void* block, size_t size) {
  const size_t had = block ? ((struct Head*)block)[-1].size : 0;
  void* const moved = memcpy(malloc(size), block, had < size ? had : size);
  free(block);
  return moved;
}

// A frame starts with the address of a text: "count offset size length name offset size …".
static void name_local(uintptr_t address) {
  uintptr_t frame = address / 8 * 8;
  while (*SHADOW(frame) != kFrameStart) frame -= 8;
  while (*SHADOW(frame - 8) == kFrameStart) frame -= 8;
  const char *text = strchr(((const char**)frame)[1], ' '), *nearest = "";
  long offset, size, least = INT32_MAX;
  for (int length, used; sscanf(text, "%ld %ld %d %n", &offset, &size, &length, &used) == 3;
       text += used + length) {
    const long at = address - frame - offset, distance = at < 0 ? -at : at - size;
    if (distance < least) least = distance, nearest = text + used;
  }
  fprintf(stderr, "[) '%.*s' <== Memory access\n", (int)strcspn(nearest, ": "), nearest);
}

static void name_global(uintptr_t address) {
  for (const struct Global* one = globals; one != globals_end; ++one) {
    // Nearer to its end, it may as well be the start of the next.
    if (address - one->start - one->size <= (one->padded_size - one->size) / 2)
      fprintf(stderr, "to the right of global variable '%s'\n", one->name);
  }
}

static _Noreturn void report(uintptr_t address) {
  const uint8_t why = *SHADOW(address) < 8 ? SHADOW(address)[1] : *SHADOW(address);
  const char* const where = why == kGlobal ? "global" : why == kHeap ? "heap" : "stack";
  if (why == kFreed) {
    fprintf(stderr, "\n==ERROR: AddressSanitizer: heap-use-after-free on address\n");
  } else {
    fprintf(stderr, "\n==ERROR: AddressSanitizer: %s-buffer-overflow on address\n", where);
  }
  gabarito_trace();
  if (why == kGlobal) name_global(address);
  if (why >= kFrameStart && why <= kFrameStart + 2) name_local(address);
  _Exit(1);
}

void gabarito_check(const void* start, size_t size) {
  const uintptr_t first = (uintptr_t)start, end = first + size;
  if (size > 0 && (first < 4096 || first >= kCovered)) gabarito_signal(SIGSEGV);
  for (uintptr_t at = first; at < end; at = (at | 7) + 1) {
    const int8_t usable = (int8_t)*SHADOW(at);
    const uintptr_t last = (at | 7) < end ? 7 : (end - 1) % 8;
    if (usable != 0 && (int)last >= usable) report(at);
  }
}

#define ACCESSES(size)                                                 \
  void __asan_load##size(const void* at) { gabarito_check(at, size); } \
  void __asan_store##size(const void* at) { gabarito_check(at, size); }
ACCESSES(1)
ACCESSES(2)
ACCESSES(4)
ACCESSES(8)
ACCESSES(16)
void __asan_loadN(const void* at, size_t size) { gabarito_check(at, size); }
void __asan_storeN(const void* at, size_t size) { gabarito_check(at, size); }

void* __asan_memmove(void* to, const void* from, size_t size) {
  gabarito_check(from, size);
  gabarito_check(to, size);
  return memmove(to, from, size);
}
void* __asan_memcpy(void* to, const void* from, size_t size) {
  return __asan_memmove(to, from, size);
}
void* __asan_memset(void* to, int byte, size_t size) {
  gabarito_check(to, size);
  return memset(to, byte, size);
}
char* strcpy(char* to, const char* from) { return __asan_memmove(to, from, strlen(from) + 1); }

// An array whose size is a variable.
void __asan_alloca_poison(uintptr_t start, size_t size) {
  forbid(start - 32, start, kSized);
  forbid(start + size, start + (size + 63) / 32 * 32, kSized);
}
void __asan_allocas_unpoison(uintptr_t low, uintptr_t high) {
  if (low > 0 && low < high) __builtin_memset(SHADOW(low), 0, (high - low) / 8);
}

// An exception or a long jump is about to leave frames that will not clear their shadow.
void __asan_handle_no_return(void) {
  extern char __stack_high;
  __asan_allocas_unpoison((uintptr_t)__builtin_frame_address(0), (uintptr_t)&__stack_high);
}

void __asan_version_mismatch_check_v8(void) {}
void __asan_unregister_globals(const struct Global* all, size_t count) {}
void __asan_before_dynamic_init(const char* file) {}
void __asan_after_dynamic_init(void) {}
void __asan_poison_cxx_array_cookie(size_t* cookie) {}
size_t __asan_load_cxx_array_cookie(const size_t* cookie) { return *cookie; }
