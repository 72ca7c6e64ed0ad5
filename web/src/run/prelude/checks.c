// Linked into a program that is built with Clang's run-time checks, whose own library does not
// exist here. Each handler says as much of its message as src/languages/c/crashes.cpp reads.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
  unsigned column;  // not printed, because gnu.ts may have moved it
  const struct Type* types[2];
};

#define STOP(check, format, ...)                                                     \
  (fprintf(stderr, "\n%s:%u: runtime error: " format "\n", check->file, check->line, \
           ##__VA_ARGS__),                                                           \
   _Exit(1))

// A value of more than 32 bits is passed as a pointer to it.
static long long number(const struct Type* type, uintptr_t value) {
  const int bits = 1 << type->log_bits;
  if (bits > 64) _Exit(1);
  if (bits == 64) return *(const long long*)value;
  return type->is_signed ? (long long)((int32_t)(value << (32 - bits)) >> (32 - bits)) : value;
}

static void overflow(const struct Check* check, uintptr_t left, char sign, uintptr_t right) {
  const struct Type* type = check->types[0];
  if (type->log_bits < 6 && strstr(type->name, "long")) _Exit(1);  // it would fit in 64 bits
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

void __ubsan_handle_type_mismatch_v1_abort(const struct Check* check, uintptr_t address) {
  STOP(check, "use of null pointer of type %s", check->types[0]->name);
}

void __ubsan_handle_missing_return(const struct Check* check) {
  STOP(check, "execution reached the end of a value-returning function");
}
