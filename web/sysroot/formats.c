// printf and scanf, as forgiving as on x86-64 with glibc. There every argument takes eight bytes,
// so %d prints a size_t; %Ld means %lld; and a stray % is printed. A program's calls are sent here,
// with their arguments padded (src/run/worker/linux.ts).
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "page.h"

struct Field {
  int stars;
  int size;  // of an integer: 1, 2, 4 or 8
  bool longest;
  char kind;
};

static bool is_one_of(char c, const char* set) { return c && strchr(set, c); }

// Reads what follows a %, and writes it as the standard spells it.
static struct Field copy_field(const char** from, char** to) {
  struct Field field = {.size = 4};
  for (; is_one_of(**from, "0123456789.-+ #'*I"); ++*from) {
    field.stars += **from == '*';
    if (**from != 'I') *(*to)++ = **from;
  }
  for (; is_one_of(**from, "hlLqjzt"); ++*from) {
    field.longest = field.size == 8 || is_one_of(**from, "Lq");
    field.size = **from == 'h' ? field.size / 2 : 8;
  }
  field.kind = **from;
  const char* length = field.size == 8 ? "l" : field.size == 2 ? "h" : field.size == 1 ? "hh" : "";
  if (field.longest && is_one_of(field.kind, "aAeEfFgG")) length = "L";
  *to = stpcpy(*to, length);
  return field;
}

// Here a va_list is an address, and each value is aligned to its size, up to eight.
static void pack(char** to, va_list* from, size_t size) {
  if (size >= 8) *to += -(uintptr_t)*to % 8;
  *to = mempcpy(*to, *from, size);
  *from = (char*)*from + (size < 8 ? 8 : size);
}

static void translate(const char* from, va_list given, char* to, char* values) {
  while ((*to++ = *from)) {
    if (*from++ != '%') continue;
    const char* const start = from;
    char* const written = to;
    struct Field field = copy_field(&from, &to);
    if (!is_one_of(field.kind, "diouxXcaAeEfFgGspn%")) {
      from = start;
      to = field.kind ? stpcpy(written, "%") : written - 1;
      continue;
    }
    if (field.kind == '%') to = written;
    *to++ = *from++;
    while (field.stars-- > 0) pack(&values, &given, 4);
    if (is_one_of(field.kind, "diouxXc")) pack(&values, &given, field.size == 8 ? 8 : 4);
    if (is_one_of(field.kind, "aAeEfFgG")) pack(&values, &given, field.longest ? 16 : 8);
    if (field.kind == 's' && *(uintptr_t*)given - 1 < 4096) gabarito_signal(SIGSEGV);
    if (is_one_of(field.kind, "spn")) pack(&values, &given, 8);
  }
}

#define PRINT(call)                                  \
  va_list given;                                     \
  va_start(given, format);                           \
  char standard[2 * strlen(format) + 2];             \
  uint64_t values[strlen(format) + 1];               \
  translate(format, given, standard, (char*)values); \
  const int count = call

int gabarito_printf(const char* format, ...) {
  PRINT(vprintf(standard, values));
  return count;
}
int gabarito_fprintf(FILE* file, const char* format, ...) {
  if (!file) gabarito_signal(SIGSEGV);
  PRINT(vfprintf(file, standard, values));
  return count;
}
int gabarito_sprintf(char* text, const char* format, ...) {
  PRINT(vsprintf(text, standard, values));
  gabarito_check(text, count + 1);
  return count;
}
int gabarito_snprintf(char* text, size_t room, const char* format, ...) {
  PRINT(vsnprintf(text, room, standard, values));
  return count;
}

// Reads from the text, or else from the file.
static int scan(const char* text, FILE* file, const char* from, va_list targets) {
  if (!text && !file) gabarito_signal(SIGSEGV);
  char standard[strlen(from) + 2], *to = standard;
  struct Field fields[sizeof standard];
  int count = 0;
  while ((*to++ = *from)) {
    if (*from++ != '%') continue;
    const struct Field field = copy_field(&from, &to);
    if (field.kind != '%' && !field.stars) fields[count++] = field;
    size_t rest = field.kind != 0;
    if (field.kind == '[') rest += from[1] == '^', rest += from[rest] == ']';
    if (field.kind == '[') rest += strcspn(from + rest, "]");
    to = mempcpy(to, from, rest);
    from += rest;
  }
  const int read = text ? vsscanf(text, standard, targets) : vfscanf(file, standard, targets);
  for (int i = 0; i <= read && i < count; ++i) {
    const char* const target = va_arg(targets, char*);
    if ((uintptr_t)target < 1 << 16) gabarito_signal(SIGSEGV);  // as after a missing &
    if (i == read) break;
    const char kind = fields[i].kind;
    gabarito_check(target, kind == 'c'             ? 1
                           : is_one_of(kind, "s[") ? strlen(target) + 1
                                                   : fields[i].size);
  }
  return read;
}

#define SCAN(text, file)     \
  va_list targets;           \
  va_start(targets, format); \
  return scan(text, file, format, targets)

int gabarito_scanf(const char* format, ...) { SCAN(NULL, stdin); }
int gabarito_fscanf(FILE* file, const char* format, ...) { SCAN(NULL, file); }
int gabarito_sscanf(const char* text, const char* format, ...) { SCAN(text, NULL); }
