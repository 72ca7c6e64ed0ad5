#include "simd/dispatch.h"

#include "gabarito/error.h"
#include "simd/phrases.h"

namespace gabarito {

bool supported(Isa isa) {
  switch (isa) {
#ifdef __x86_64__
    case Isa::kAvx512:  // Ice Lake, Zen 4 and later: the scanner needs their byte compression
      return supported(Isa::kAvx2) && __builtin_cpu_supports("avx512vl") &&
             __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
             __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
             __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("avx512vpopcntdq");
    case Isa::kAvx2:
      return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
             __builtin_cpu_supports("fma");
#endif
    default:
      return isa == Isa::kBest || isa == Isa::kPortable;
  }
}

Isa resolve(Isa isa) {
  if (!supported(isa)) throw UsageError(say::kUnsupportedIsa());
  if (isa != Isa::kBest) return isa;
  if (supported(Isa::kAvx512)) return Isa::kAvx512;
  return supported(Isa::kAvx2) ? Isa::kAvx2 : Isa::kPortable;
}

}  // namespace gabarito
