// How a program starts and ends, and the calls that Emscripten's C library makes of a system.
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "page.h"

FROM_PAGE("exit") void page_exit(int status);
FROM_PAGE("signal") void page_signal(int number);
FROM_PAGE("missing_return") void page_missing_return(unsigned line);
FROM_PAGE("argument") int page_argument(int index, char* text, int room);
FROM_PAGE("open") int page_open(const char* path, size_t length, int flags);
FROM_PAGE("copy") int page_copy(int from, int to);
FROM_PAGE("now") double page_now(int clock);
FROM_PAGE("size") int page_size(int file);

void __wasm_call_ctors(void);
int gabarito_main(int count, char** arguments);

static void run(void) {
  enum { kMost = 64, kRoom = 256, kBuffer = 4096, kPutBack = 8 };
  static char texts[kMost][kRoom], *arguments[kMost + 1], buffers[2][kBuffer + kPutBack];
  // As on Linux. It shows where a program mixes stdio with streams that are not in step with it.
  setvbuf(stdin, buffers[0], _IOFBF, sizeof buffers[0]);
  setvbuf(stdout, buffers[1], _IOFBF, sizeof buffers[1]);
  int count = 0;
  for (; count < kMost && page_argument(count, texts[count], kRoom); ++count)
    arguments[count] = texts[count];
  __wasm_call_ctors();
  exit(gabarito_main(count, arguments));
}

WEAK void gabarito_catching(void (*call)(void)) { call(); }
WEAK void gabarito_check(const void* start, size_t size) {}
FOR_PAGE("_start") void _start(void) { gabarito_catching(run); }

void __funcs_on_exit(void);
void exit(int status) {
  __funcs_on_exit();
  fflush(NULL);
  _Exit(status);
}

// Each ends in a trap, which unlike an exception of the page's runs no destructor.
void _Exit(int status) {
  page_exit(status);
  __builtin_trap();
}
void gabarito_signal(int number) {
  page_signal(number);
  __builtin_trap();
}
void abort(void) { gabarito_signal(SIGABRT); }

struct Place {
  const char* file;
  unsigned line;
};
WEAK void __ubsan_handle_missing_return(const struct Place* place) {
  page_missing_return(place->line);
  gabarito_signal(SIGILL);
}

int __syscall_openat(int folder, const char* path, int flags, ...) {
  return page_open(path, strlen(path), flags);
}
int __syscall_dup3(int from, int to, int flags) { return page_copy(from, to); }
int __syscall_fcntl64(int file, int command, ...) { return 0; }
int __syscall_ioctl(int file, int request, ...) { return -ENOTTY; }
int __syscall_poll(void* files, int count, int timeout) { return 0; }
int fstat(int file, struct stat* status) {
  *status = (struct stat){.st_mode = S_IFREG, .st_size = page_size(file)};
  return 0;
}

double emscripten_date_now(void) { return page_now(0); }
double emscripten_get_now(void) { return page_now(1); }
// The time zone is UTC.
void _tzset_js(long* offset, int* daylight, char* name, char* summer_name) {}

char* getenv(const char* name) { return NULL; }
