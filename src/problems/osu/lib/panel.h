#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace gabarito::osu {

// Kernels work on squares of this many songs and sequences.
constexpr std::size_t kTile = 64;

// Some consecutive sequences of every song, one song after another. If it is tiled, that holds
// within each tile, and the tiles follow each other as the words of a page do. Those at the edges
// are smaller, so there are no gaps.
struct Panel {
  const std::uint8_t* taps;
  std::size_t songs;
  std::size_t sequences;
  bool tiled = false;

  // Of the tile that holds this song, or this sequence.
  std::size_t height(std::size_t song) const { return std::min(kTile, songs - corner(song)); }
  std::size_t width(std::size_t sequence) const {
    return std::min(kTile, sequences - corner(sequence));
  }

  // From one song of that tile to the next.
  std::size_t stride(std::size_t sequence) const { return tiled ? width(sequence) : sequences; }

  std::size_t offset(std::size_t song, std::size_t sequence) const {
    return corner(song) * sequences + corner(sequence) * (tiled ? height(song) : 1) +
           song % kTile * stride(sequence) + sequence % kTile;
  }

  static std::size_t corner(std::size_t index) { return index - index % kTile; }
};

}  // namespace gabarito::osu
