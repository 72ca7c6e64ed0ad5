#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "gabarito/dice.h"
#include "library/input/field.h"
#include "problems/dice/lib/phrases.h"
#include "problems/dice/limits.h"

namespace gabarito::dice {

constexpr Field kCount{say::dice::kDiceCount, 1, kMaxDice};
constexpr Field kFace{say::dice::kFace, 1, kFaces};

// A die that is read face by face.
class PartialDie {
 public:
  // False if the value is no face, or is on the die already.
  bool add(int value);
  // Throws InputError instead.
  void require(Number face);

  std::size_t size() const { return size_; }
  const Die& faces() const { return faces_; }

 private:
  Die faces_{};
  std::size_t size_ = 0;
};

// Throws InputError unless these are dice within the limits.
void check(const Dice& dice);

// Takes the faces of a run of dice. It does what it can on any thread, and returns the rest, which
// is called in order or not at all; or an empty function if a die is at fault.
using Digest = std::function<std::function<void()>(std::span<const std::uint8_t> faces)>;

// Both return the number of dice.
std::int64_t stream(Source& source, const Options& options, const Digest& digest);
std::int64_t count(Source& source, const Options& options);

}  // namespace gabarito::dice
