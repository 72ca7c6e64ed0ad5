// Linked into a program that is built with Clang's run-time checks, whose own library does not
// exist here. Each handler says as much of its message as src/languages/c/crashes.cpp reads.
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "checks.h"
#include "page.h"

// The program keeps these itself (src/run/worker/lines.ts).
unsigned gabarito_depth;
int gabarito_lines[256];

void gabarito_trace(void) {
  for (unsigned out = 0; out < gabarito_depth && out < 32; ++out)
    fprintf(stderr, "    #%u in /program/source:%d\n", out,
            gabarito_lines[(gabarito_depth - out) % 256]);
}

// For a run that ended by a signal, or by 0: for lack of stack.
FOR_PAGE("report") void gabarito_report(int signal) {
  const char* const name = signal == SIGABRT   ? "ABRT"
                           : signal == SIGSEGV ? "SEGV"
                           : signal            ? "ILL"
                                               : "stack-overflow";
  fprintf(stderr, "\n==ERROR: AddressSanitizer: %s on some address\n", name);
  gabarito_trace();
}

struct Type {
  uint16_t kind;
  uint16_t is_signed : 1;
  uint16_t log_bits : 15;
  char name[];
};

// A check has as many of these types as it needs.
struct Check {
  const char* file;
  unsigned line;
  unsigned column;
  const struct Type* types[2];
};

#define STOP(check, format, ...)                                                        \
  (fprintf(stderr, "\n%s:%u:%u: runtime error: " format "\n", check->file, check->line, \
           check->column, ##__VA_ARGS__),                                               \
   gabarito_trace(), _Exit(1))

// A value of more than 64 bits is passed as a pointer to it.
static long long number(const struct Type* type, uintptr_t value) {
  const int bits = 1 << type->log_bits;
  if (bits > 64) _Exit(1);
  return type->is_signed ? (long long)(value << (64 - bits)) >> (64 - bits) : value;
}

static void overflow(const struct Check* check, uintptr_t left, char sign, uintptr_t right) {
  const struct Type* type = check->types[0];
  STOP(check, "signed integer overflow: %lld %c %lld cannot be represented in type %s",
       number(type, left), sign, number(type, right), type->name);
}

#define OVERFLOW(name, sign)                                                             \
  void __ubsan_handle_##name##_overflow_abort(const struct Check* check, uintptr_t left, \
                                              uintptr_t right) {                         \
    overflow(check, left, sign, right);                                                  \
  }
OVERFLOW(add, '+')
OVERFLOW(sub, '-')
OVERFLOW(mul, '*')

void __ubsan_handle_negate_overflow_abort(const struct Check* check, uintptr_t value) {
  STOP(check, "negation of %lld cannot be represented in type %s", number(check->types[0], value),
       check->types[0]->name);
}

void __ubsan_handle_divrem_overflow_abort(const struct Check* check, uintptr_t left,
                                          uintptr_t right) {
  if (number(check->types[0], right) == 0) STOP(check, "division by zero");
  overflow(check, left, '/', right);
}

void __ubsan_handle_out_of_bounds_abort(const struct Check* check, uintptr_t index) {
  STOP(check, "index %lld out of bounds for type %s", number(check->types[1], index),
       check->types[0]->name);
}

void __ubsan_handle_shift_out_of_bounds_abort(const struct Check* check, uintptr_t left,
                                              uintptr_t right) {
  const long long exponent = number(check->types[1], right);
  if (exponent < 0) STOP(check, "shift exponent %lld is negative", exponent);
  STOP(check, "shift exponent %lld is too large for %d-bit type %s", exponent,
       1 << check->types[0]->log_bits, check->types[0]->name);
}

void __ubsan_handle_type_mismatch_v1_abort(const struct Check* check, uintptr_t address) {
  STOP(check, "use of null pointer of type %s", check->types[0]->name);
}

void __ubsan_handle_missing_return(const struct Check* check) {
  STOP(check, "execution reached the end of a value-returning function");
}
