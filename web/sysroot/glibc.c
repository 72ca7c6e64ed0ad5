// Where contest programs count on what glibc does, and this C library does otherwise.
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "page.h"

// As in system("pause"): there is no such command.
int system(const char* command) {
  if (command) fprintf(stderr, "sh: 1: %s: not found\n", command);
  return 127 << 8;
}

// No header declares it, so its callers take it to give an int.
int gets(char* line) {
  if (!fgets(line, INT_MAX, stdin)) return 0;
  line[strcspn(line, "\n")] = 0;
  gabarito_check(line, strlen(line) + 1);
  return (int)(long)line;
}

void __assert_fail(const char* condition, const char* file, int line, const char* function) {
  fprintf(stderr, "program: %s:%d: %s: Assertion `%s' failed.\n", file, line, function, condition);
  abort();
}

// For true, each gives a bit of its own, which a program may print or compare with 1.
static int within(int c, int first, int last) { return c >= first && c <= last; }
WEAK int isupper(int c) { return within(c, 'A', 'Z') << 8; }
WEAK int islower(int c) { return within(c, 'a', 'z') << 9; }
WEAK int isalpha(int c) { return (isupper(c) || islower(c)) << 10; }
WEAK int isspace(int c) { return (c == ' ' || within(c, '\t', '\r')) << 13; }
WEAK int isalnum(int c) { return (isalpha(c) || within(c, '0', '9')) << 3; }

// On x86, a real that does not fit a whole type becomes its least value.
#define CONVERSION(name, Whole, Real, least)                              \
  Whole gabarito_##name(Real x) {                                         \
    return x >= (Real)(least) && x < -(Real)(least) ? (Whole)x : (least); \
  }
CONVERSION(i32_of_f32, int, float, INT_MIN)
CONVERSION(i32_of_f64, int, double, INT_MIN)
CONVERSION(i32_of_f128, int, long double, INT_MIN)
CONVERSION(i64_of_f32, long, float, LONG_MIN)
CONVERSION(i64_of_f64, long, double, LONG_MIN)
CONVERSION(i64_of_f128, long, long double, LONG_MIN)

typedef int Comparison(const void*, const void*);

static void merge_sort(char* items, size_t count, size_t size, Comparison* compare, char* spare) {
  if (count < 2) return;
  char *left = items, *middle = items + count / 2 * size, *right = middle, *to = spare;
  const char* const end = items + count * size;
  merge_sort(left, count / 2, size, compare, spare);
  merge_sort(right, count - count / 2, size, compare, spare);
  for (; left < middle; to += size) {
    char** const from = right == end || compare(left, right) <= 0 ? &left : &right;
    memcpy(to, *from, size);
    *from += size;
  }
  memcpy(items, spare, to - spare);
}

// It keeps ties in order, and works with a comparison that gives only `a > b`.
void qsort(void* items, size_t count, size_t size, Comparison* compare) {
  gabarito_check(items, count * size);
  char* const spare = malloc(count * size);
  merge_sort(items, count, size, compare, spare);
  free(spare);
}
