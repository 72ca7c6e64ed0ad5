#include "library/simd/dispatch.h"

#include <initializer_list>

#include "gabarito/error.h"
#include "library/simd/phrases.h"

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
      return supported(Isa::kSse4) && __builtin_cpu_supports("avx2") &&
             __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
    case Isa::kSse4:
      return __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt");
#elif defined(__AARCH64EL__)
    case Isa::kNeon:
      return true;
#elif defined(__wasm_simd128__)
    case Isa::kWasm:
      return true;
#endif
    default:
      return isa == Isa::kBest || isa == Isa::kPortable;
  }
}

Isa resolve(Isa isa) {
  if (!supported(isa)) throw UsageError(say::kUnsupportedIsa());
  if (isa != Isa::kBest) return isa;
  for (const Isa fastest : {Isa::kAvx512, Isa::kAvx2, Isa::kSse4, Isa::kNeon, Isa::kWasm}) {
    if (supported(fastest)) return fastest;
  }
  return Isa::kPortable;
}

}  // namespace gabarito
