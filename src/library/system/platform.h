#pragma once

namespace gabarito {

// WebAssembly has no threads and no disk, and its sizes have 32 bits. What differs in more than a
// condition is in the folders linux/ and wasm/, of which the build takes one.
#ifdef __EMSCRIPTEN__
constexpr bool kWebAssembly = true;
#else
constexpr bool kWebAssembly = false;
#endif

}  // namespace gabarito
