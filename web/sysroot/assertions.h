
// Added to the headers that define libstdc++'s checks. One precompiled header serves builds with
// and without them, so a constant that is defined after it turns them on.
#ifndef _GLIBCXX_ASSERTIONS
extern const bool __asserts;
extern "C" __attribute__((noreturn, nothrow)) void __assertion_fails(const char* format, ...);

#define __check(condition, ...)                                   \
  do {                                                            \
    if (__builtin_is_constant_evaluated() || !::__asserts) break; \
    if (!(condition)) __assertion_fails(__VA_ARGS__);             \
  } while (false)

#undef __glibcxx_assert
#undef __glibcxx_requires_subscript
#undef __glibcxx_requires_nonempty
#undef __glibcxx_requires_irreflexive_pred
#define __glibcxx_assert(condition) __check(condition, "Assertion '%s' failed.", #condition)
#define __glibcxx_requires_nonempty() __glibcxx_assert(!this->empty())
#define __glibcxx_requires_subscript(index)                                                     \
  __check(                                                                                      \
      index < this->size(),                                                                     \
      "Error: attempt to use the out-of-bounds index %ld, but container only holds %lu items.", \
      index, this->size())
#define __glibcxx_requires_irreflexive_pred(first, last, less) \
  __check(first == last || !less(*first, *first), "Error: comparison is not irreflexive.")
#endif
