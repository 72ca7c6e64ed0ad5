#include "problems/osu/lib/disk_store.h"

#include <fcntl.h>

#include <algorithm>

#include "library/system/environment.h"
#include "library/system/failure.h"
#include "library/system/memory.h"
#include "library/system/pages.h"
#include "problems/osu/lib/kernel/kernel.h"
#include "problems/osu/lib/phrases.h"

namespace gabarito::osu {
namespace {

// For a band or a panel. More than this no longer makes the disk faster.
std::size_t room(const Options& options) {
  return std::min<std::size_t>(options.memory / 2, 128 * kMegabyte);
}

}  // namespace

DiskStore::DiskStore(std::size_t songs, std::size_t sequences, const Options& options)
    : Store(songs, sequences),
      panel_width_(std::max<std::size_t>(room(options) / songs / kTile, 1) * kTile),
      band_songs_(std::max<std::size_t>(room(options) / 2 / sequences, 1)),
      folder_(temporary_folder()) {
  require_memory(2 * std::max(strip_bytes(songs, sequences), sequences), options);
}

void DiskStore::append(std::span<const std::uint8_t> taps) {
  while (!taps.empty()) {
    const std::size_t full = std::min(band_songs_, songs() - songs_written_) * sequences();
    const auto part = taps.first(std::min(taps.size(), full - band_.size()));
    const std::size_t size = band_.size() + part.size();
    if (size > band_.capacity()) band_.reserve(std::min(16 * size, full));
    band_.insert(band_.end(), part.begin(), part.end());
    taps = taps.subspan(part.size());
    if (size == full) write_band();
  }
}

int DiskStore::at(std::size_t song, std::size_t sequence) const {
  std::uint8_t taps = 0;
  read({&taps, 1}, offset_of(song, sequence));
  return taps;
}

void DiskStore::for_each_panel(const std::function<void(Panel)>& visit) const {
  const Pages panel(songs() * width_from(0));
  for (std::size_t first = 0; first < sequences(); first += panel_width_) {
    read({panel.data(), songs() * width_from(first)}, offset_of(0, first));
    visit({panel.data(), songs(), width_from(first)});
  }
}

std::size_t DiskStore::width_from(std::size_t first_sequence) const {
  return std::min(panel_width_, sequences() - first_sequence);
}

std::uint64_t DiskStore::offset_of(std::size_t song, std::size_t sequence) const {
  const std::uint64_t first = sequence - sequence % panel_width_;
  return first * songs() + song * width_from(first) + (sequence - first);
}

void DiskStore::write_band() {
  if (!file_) file_ = Descriptor(::open(folder_.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0600));
  if (!file_) fail();

  const std::size_t rows = band_.size() / sequences();
  std::vector<std::uint8_t> slice;
  for (std::size_t first = 0; first < sequences(); first += panel_width_) {
    const std::size_t width = width_from(first);
    slice.resize(rows * width);
    for (std::size_t row = 0; row < rows; ++row) {
      std::copy_n(&band_[row * sequences() + first], width, &slice[row * width]);
    }
    const std::uint64_t offset = offset_of(songs_written_, first);
    if (transfer(::pwrite, file_.number(), slice.data(), slice.size(), offset) != slice.size()) {
      fail();
    }
  }
  songs_written_ += rows;
  band_.clear();
  if (songs_written_ == songs()) band_.shrink_to_fit();
}

void DiskStore::read(std::span<std::uint8_t> bytes, std::uint64_t offset) const {
  if (transfer(::pread, file_.number(), bytes.data(), bytes.size(), offset) != bytes.size()) fail();
}

void DiskStore::fail() const {
  const Text why = reason();
  throw ResourceError(say::osu::kCannotSpill(quote(folder_), why, megabytes(cells())));
}

}  // namespace gabarito::osu
