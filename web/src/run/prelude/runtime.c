// Linked into every C and C++ program. It adds what WASI lacks, and reports faults to the page.
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define FROM_PAGE(name) __attribute__((import_module("runtime"), import_name(name)))
#define WEAK __attribute__((weak))

FROM_PAGE("claim") void page_claim(intptr_t bytes);
FROM_PAGE("abort") _Noreturn void page_abort(void);
FROM_PAGE("missing_return") _Noreturn void page_missing_return(unsigned line);

void* __real_sbrk(intptr_t bytes);
void* __wrap_sbrk(intptr_t bytes) {
  page_claim(bytes);
  return __real_sbrk(bytes);
}

WEAK _Noreturn void abort(void) { page_abort(); }

// As in system("pause") on Linux: there is no such command.
WEAK int system(const char* command) {
  if (command) fprintf(stderr, "sh: 1: %s: not found\n", command);
  return 127 << 8;
}

WEAK char* gets(char* line) {
  if (!fgets(line, INT32_MAX, stdin)) return NULL;
  line[strcspn(line, "\n")] = 0;
  return line;
}

// A missing & crashes on Linux, but here low addresses can be written. So we crash on purpose.
WEAK int scanf(const char* format, ...) {
  va_list targets;
  va_start(targets, format);
  const int count = vscanf(format, targets);
  va_end(targets);
  va_start(targets, format);
  for (const char* at = format; count != EOF && *at; ++at) {
    if (*at != '%' || *++at == '%' || *at == '*') continue;
    if (!*at) break;
    if (va_arg(targets, uintptr_t) < 1 << 16) *(volatile char*)UINTPTR_MAX = 0;
  }
  va_end(targets);
  return count;
}

struct Place {
  const char* file;
  unsigned line;
};
WEAK void __ubsan_handle_missing_return(const struct Place* place) {
  page_missing_return(place->line);
}
