// What joins GCC's C++ library to LLVM's exceptions.
#include <cxxabi.h>

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>

extern "C" void __assertion_fails(const char* format, ...) {
  std::va_list values;
  va_start(values, format);
  std::fputc('\n', stderr);
  std::vfprintf(stderr, format, values);
  std::abort();
}

__cxxabiv1::__forced_unwind::~__forced_unwind() noexcept = default;

extern "C" unsigned __cxa_uncaught_exceptions() noexcept;

bool std::uncaught_exception() noexcept { return __cxa_uncaught_exceptions() > 0; }
int std::uncaught_exceptions() noexcept { return static_cast<int>(__cxa_uncaught_exceptions()); }
const std::nothrow_t std::nothrow{};

extern "C" void gabarito_catching(void (*call)()) {
  std::set_terminate(__gnu_cxx::__verbose_terminate_handler);
  try {
    call();
  } catch (...) {
    std::terminate();
  }
}
