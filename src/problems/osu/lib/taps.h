#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

#include "gabarito/osu.h"
#include "problems/osu/lib/panel.h"

namespace gabarito::osu {

// The table of taps, wherever it is kept. Indices count from 0.
class Taps {
 public:
  Taps(std::size_t songs, std::size_t sequences) : songs_(songs), sequences_(sequences) {}
  virtual ~Taps() = default;

  std::size_t songs() const { return songs_; }
  std::size_t sequences() const { return sequences_; }
  // Up to 10^10, which a std::size_t of 32 bits would wrap.
  std::uint64_t cells() const { return std::uint64_t{songs_} * sequences_; }

  virtual int at(std::size_t song, std::size_t sequence) const = 0;
  // From the first sequence to the last.
  virtual void for_each_panel(const std::function<void(Panel)>& visit) const = 0;

 private:
  std::size_t songs_;
  std::size_t sequences_;
};

// A table that is filled in the order of the input.
class Store : public Taps {
 public:
  using Taps::Taps;
  virtual void append(std::span<const std::uint8_t> taps) = 0;
  // Makes later appends quicker. Any thread may call it, even during one.
  virtual void get_ready() noexcept {}
};

// A caller's Game, which the constructor checks.
class GameTaps : public Taps {
 public:
  explicit GameTaps(const Game& game);

  int at(std::size_t song, std::size_t sequence) const override {
    return taps_[song * sequences() + sequence];
  }
  void for_each_panel(const std::function<void(Panel)>& visit) const override {
    visit({taps_, songs(), sequences()});
  }

 private:
  const std::uint8_t* taps_;
};

}  // namespace gabarito::osu
