#pragma once

#include <string>
#include <vector>

#include "library/system/descriptor.h"
#include "problems/osu/lib/taps.h"

namespace gabarito::osu {

// Keeps the taps in a file, panel after panel, so that solving reads it once from start to end.
// Songs gather in a band, which is then cut across and written a slice to each panel.
// The file never has a name, so it is gone after any exit.
class DiskStore : public Store {
 public:
  DiskStore(std::size_t songs, std::size_t sequences, const Options& options);

  void append(std::span<const std::uint8_t> taps) override;
  int at(std::size_t song, std::size_t sequence) const override;
  void for_each_panel(const std::function<void(Panel)>& visit) const override;

 private:
  std::size_t width_from(std::size_t first_sequence) const;
  std::uint64_t offset_of(std::size_t song, std::size_t sequence) const;
  void write_band();
  void read(std::span<std::uint8_t> bytes, std::uint64_t offset) const;
  [[noreturn]] void fail() const;

  std::size_t panel_width_;
  std::size_t band_songs_;
  std::vector<std::uint8_t> band_;
  std::size_t songs_written_ = 0;
  std::string folder_;
  Descriptor file_;
};

}  // namespace gabarito::osu
