#pragma once

#include <type_traits>

#include "gabarito/options.h"

// A kernel is a function template over Isa. Its `plain.cpp` defines the portable one, and its
// `vector.cpp` is compiled once for each other instruction set.
namespace gabarito {

// Turns kBest into a real instruction set. Throws UsageError for one that cannot run here.
Isa resolve(Isa isa);

// Calls `choose` with the instruction set as a compile-time constant.
template <class Choose>
auto dispatch(Isa isa, Choose choose) {
  switch (resolve(isa)) {
#ifdef __x86_64__
    case Isa::kAvx512:
      return choose(std::integral_constant<Isa, Isa::kAvx512>{});
    case Isa::kAvx2:
      return choose(std::integral_constant<Isa, Isa::kAvx2>{});
    case Isa::kSse4:
      return choose(std::integral_constant<Isa, Isa::kSse4>{});
#elif defined(__AARCH64EL__)
    case Isa::kNeon:
      return choose(std::integral_constant<Isa, Isa::kNeon>{});
#elif defined(__wasm_simd128__)
    case Isa::kWasm:
      return choose(std::integral_constant<Isa, Isa::kWasm>{});
#endif
    default:
      return choose(std::integral_constant<Isa, Isa::kPortable>{});
  }
}

}  // namespace gabarito
