// Linked into every C++ program, ahead of the library.
#include <cxxabi.h>

#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <limits>
#include <typeinfo>

// Nothing can be caught here, so whatever is thrown ends the program.
extern "C" void* __cxa_allocate_exception(std::size_t size) noexcept { return std::malloc(size); }
extern "C" void __cxa_throw(void*, std::type_info* type, void* (*)(void*)) {
  const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
  std::fprintf(stderr, "terminate called after throwing an instance of '%s'\n", name);
  std::abort();
}

namespace {

// libc++ takes each digit from `cin` through a locale, which is twenty times slower than on a
// judge. `cin` never reads ahead of `stdin`, so plain numbers can be read straight from `stdin`.
std::streambuf* standard_buffer;
__attribute__((constructor(200))) void note_buffer() { standard_buffer = std::cin.rdbuf(); }

template <class Number>
bool read_plainly(std::istream& in, Number& number) {
  constexpr auto kPlain = std::ios::dec | std::ios::skipws;
  if (in.rdbuf() != standard_buffer || !in.good() || (in.flags() & kPlain) != kPlain) return false;
  int next = 0;
  while (std::isspace(next = getc_unlocked(stdin))) continue;
  if (!std::isdigit(next)) {
    std::ungetc(next, stdin);
    return false;
  }
  bool overflow = false;
  for (number = 0; std::isdigit(next); next = getc_unlocked(stdin)) {
    overflow |= __builtin_mul_overflow(number, 10, &number);
    overflow |= __builtin_add_overflow(number, next - '0', &number);
  }
  if (std::ungetc(next, stdin) == EOF) in.setstate(std::ios::eofbit);
  if (overflow) {
    number = std::numeric_limits<Number>::max();
    in.setstate(std::ios::failbit);
  }
  return true;
}

}  // namespace

// Each takes the place of one of istream's operators, which the library defines weakly.
#define READER(Number, letter, general)                                      \
  std::istream& read_##letter(std::istream& in, Number& number) __asm__(     \
      "_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER" #letter);        \
  std::istream& read_##letter(std::istream& in, Number& number) {            \
    return read_plainly(in, number) ? in : std::general<Number>(in, number); \
  }

READER(short, s, __input_arithmetic_with_numeric_limits)
READER(int, i, __input_arithmetic_with_numeric_limits)
READER(long, l, __input_arithmetic)
READER(long long, x, __input_arithmetic)
READER(unsigned short, t, __input_arithmetic)
READER(unsigned, j, __input_arithmetic)
READER(unsigned long, m, __input_arithmetic)
READER(unsigned long long, y, __input_arithmetic)
