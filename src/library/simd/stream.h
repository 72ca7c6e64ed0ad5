// Writes that go round the caches, for scattered lines that nobody will read soon. An ordinary
// write would first wait for the line's old contents.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace gabarito {

constexpr std::size_t kCacheLine = 64;

// `to` must be the start of a line.
inline void stream_line(const std::uint8_t* from, std::uint8_t* to) {
#ifdef __SSE2__
  for (std::size_t i = 0; i < kCacheLine; i += sizeof(__m128i)) {
    _mm_stream_si128(reinterpret_cast<__m128i*>(to + i),
                     _mm_loadu_si128(reinterpret_cast<const __m128i*>(from + i)));
  }
#else
  std::memcpy(to, from, kCacheLine);
#endif
}

// Makes those lines visible to other threads.
inline void finish_streaming() {
#ifdef __SSE2__
  _mm_sfence();
#endif
}

}  // namespace gabarito
