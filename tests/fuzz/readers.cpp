// Holds every kernel, at several cuts of the input, to what the tokenizer alone makes of it.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "support/reading.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gabarito;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  for (const std::string_view problem : {"shower", "dice", "osu"}) {
    if (problem == "shower" && size > 200) continue;  // past 10 x 10 the time goes to solving
    const std::string expected = test::outcome(problem, text, 1, {.isa = Isa::kPortable});
    for (const Isa isa : test::every_isa()) {
      for (const std::size_t piece : {0, 23, 150}) {
        const std::string got = test::outcome(problem, text, piece, {.isa = isa});
        if (got == expected) continue;
        std::fprintf(stderr, "expected %s\n     got %s\n", expected.c_str(), got.c_str());
        std::abort();
      }
    }
  }
  return 0;
}
