#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "gabarito/dice.h"
#include "gabarito/osu.h"
#include "gabarito/shower.h"

namespace gabarito::test {

// From the narrowest.
inline std::vector<Isa> every_isa() {
  std::vector isas{Isa::kPortable, Isa::kSse4, Isa::kAvx2, Isa::kAvx512, Isa::kNeon, Isa::kWasm};
  std::erase_if(isas, [](Isa isa) { return !supported(isa); });
  return isas;
}

// Like a pipe. With pieces of one byte, every byte goes through the tokenizer and none through a
// kernel.
class PieceSource : public Source {
 public:
  PieceSource(std::string_view text, std::size_t piece) : text_(text), piece_(piece) {}

  std::size_t read(std::span<char> buffer) override {
    return text_.read(buffer.first(std::min(piece_, buffer.size())));
  }

 private:
  TextSource text_;
  std::size_t piece_;
};

// The answer, or "LINE:COLUMN: message". Piece 0 reads as from a file.
inline std::string outcome(std::string_view problem, std::string_view text, std::size_t piece = 0,
                           const Options& options = {}) {
  TextSource file(text);
  PieceSource pipe(text, piece);
  Source& source = piece == 0 ? static_cast<Source&>(file) : pipe;
  try {
    if (problem == "shower") return std::to_string(shower::solve(source, options));
    if (problem == "dice") return std::to_string(dice::solve(source, options));
    if (problem == "dice-any") return std::to_string(dice_any::solve(source, options));
    return std::to_string(osu::solve(source, options));
  } catch (const InputError& error) {
    const auto [line, column] = error.position();
    return std::to_string(line) + ":" + std::to_string(column) + ": " + error.what();
  }
}

}  // namespace gabarito::test
