// Linked into a C or C++ program, to tell the judge what a crash alone would hide. The notes are
// those of host/process/run.cpp.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name)
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/uio.h>

static void note(const char* kind, const char* detail) {
  enum { kNotes = 99, kMost = 32 };
  static int written = 0;
  const int error = errno;
  const struct iovec line[] = {
      {(void*)kind, strlen(kind)}, {(void*)detail, strnlen(detail, 200)}, {"\n", 1}};
  if (written < kMost && writev(kNotes, line, 3) > 0) ++written;
  errno = error;
}

static void* allocated(void* block, int wanted) {
  if (!block && wanted) note("allocation-refused ", "");
  return block;
}

void* __libc_malloc(size_t size);
void* __libc_calloc(size_t count, size_t size);
void* __libc_realloc(void* block, size_t size);

void* malloc(size_t size) { return allocated(__libc_malloc(size), size > 0); }
void* calloc(size_t count, size_t size) {
  return allocated(__libc_calloc(count, size), count && size);
}
void* realloc(void* block, size_t size) { return allocated(__libc_realloc(block, size), size > 0); }

static void* opening(const char* function, const char* path, const char* mode) {
  if (path) note(mode[0] == 'r' ? "opened-file " : "wanted-file ", path);
  return dlsym(RTLD_NEXT, function);
}

typedef FILE* Open(const char*, const char*);
typedef FILE* Reopen(const char*, const char*, FILE*);

FILE* fopen(const char* path, const char* mode) {
  return ((Open*)opening("fopen", path, mode))(path, mode);
}
FILE* fopen64(const char* path, const char* mode) {
  return ((Open*)opening("fopen64", path, mode))(path, mode);
}
FILE* freopen(const char* path, const char* mode, FILE* stream) {
  return ((Reopen*)opening("freopen", path, mode))(path, mode, stream);
}
// The library's own is in /tmp, which a confined program may not have.
FILE* tmpfile(void) { return fdopen(memfd_create("tmpfile", 0), "w+"); }

int open(const char* path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  const mode_t permissions = va_arg(rest, mode_t);
  va_end(rest);
  const char* const mode = (flags & O_ACCMODE) == O_RDONLY ? "r" : "w";
  return ((int (*)(const char*, int, ...))opening("open", path, mode))(path, flags, permissions);
}

// Called under -fsanitize=return.
struct Place {
  const char* file;
  unsigned line;
};
void __ubsan_handle_missing_return(const struct Place* function) {
  char line[16];
  snprintf(line, sizeof line, "%u", function->line);
  note("missing-return ", line);
  __builtin_trap();
}
// NOLINTEND(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name)
