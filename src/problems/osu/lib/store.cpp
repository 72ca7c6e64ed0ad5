#include "problems/osu/lib/store.h"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "library/simd/stream.h"
#include "library/system/memory.h"
#include "library/system/pages.h"
#include "library/system/platform.h"
#include "problems/osu/lib/disk_store.h"
#include "problems/osu/lib/kernel/kernel.h"

namespace gabarito::osu {
namespace {

constexpr std::size_t kFirstRoom = std::size_t{128} << 10U;
// A table that outgrows the caches is tiled, so that solving reads it in long pieces.
constexpr std::uint64_t kMostUntiled = 2 * kMegabyte;
static_assert(kTile == kCacheLine);

class MemoryStore : public Store {
 public:
  MemoryStore(std::size_t songs, std::size_t sequences, const Options& options)
      : Store(songs, sequences), options_(options) {}

  void append(std::span<const std::uint8_t> taps) override {
    make_room(size_ + taps.size());
    for (std::size_t done = 0; done < taps.size();) done += place(taps.subspan(done), size_ + done);
    finish_streaming();
    size_ += taps.size();
  }

  // Clearing fresh pages is slow, and within an append every thread would wait for it.
  void get_ready() noexcept override {
    const std::unique_lock lock(resizing_, std::try_to_lock);
    if (!lock) return;
    const auto soon =
        std::min<std::uint64_t>({reach(size_ + 2 * kHugePage), 2 * size_, pages_.size()});
    for (; ready_ + kHugePage <= soon; ready_ += kHugePage) {
      fault_in({pages_.data() + ready_, kHugePage});
    }
  }

  int at(std::size_t song, std::size_t sequence) const override {
    return pages_.data()[panel().offset(song, sequence)];
  }

  void for_each_panel(const std::function<void(Panel)>& visit) const override { visit(panel()); }

 private:
  Panel panel() const { return {pages_.data(), songs(), sequences(), cells() > kMostUntiled}; }

  // How far into the memory the first `size` taps may lie.
  std::uint64_t reach(std::uint64_t size) const {
    return std::min(size + kTile * sequences(), cells());
  }

  // Address space follows the data, not the header. Steps can be wide: untouched pages are free.
  void make_room(std::uint64_t size) {
    if (size > kFirstRoom) require_memory(cells() + strip_bytes(songs(), sequences()), options_);
    if (reach(size) <= pages_.size()) return;
    const std::scoped_lock lock(resizing_);
    pages_.resize(reach(16 * size));
  }

  // Stores the first few taps, from cell `index` on. Returns how many.
  std::size_t place(std::span<const std::uint8_t> taps, std::size_t index) {
    const Panel table = panel();
    const std::size_t song = index / sequences();
    const std::size_t sequence = index % sequences();
    std::uint8_t* const to = pages_.data() + table.offset(song, sequence);
    if (table.tiled) {
      const std::size_t lines = std::min(taps.size(), sequences() - sequence) / kTile;
      if (lines > 0 && sequence % kTile == 0) {
        const std::size_t tile_bytes = table.height(song) * kTile;
        for (std::size_t i = 0; i < lines; ++i) stream_line(&taps[i * kTile], to + i * tile_bytes);
        return lines * kTile;
      }
      taps = taps.first(std::min(taps.size(), table.width(sequence) - sequence % kTile));
    }
    std::ranges::copy(taps, to);
    return taps.size();
  }

  const Options& options_;
  Pages pages_{kFirstRoom};
  std::mutex resizing_;
  std::atomic<std::size_t> size_ = 0;
  std::size_t ready_ = 0;
};

}  // namespace

std::unique_ptr<Store> make_store(std::size_t songs, std::size_t sequences,
                                  const Options& options) {
  const std::size_t for_threads = std::max(options.memory / 4, strip_bytes(songs, sequences));
  if (kWebAssembly || std::uint64_t{songs} * sequences + for_threads <= options.memory) {
    return std::make_unique<MemoryStore>(songs, sequences, options);
  }
  return std::make_unique<DiskStore>(songs, sequences, options);
}

}  // namespace gabarito::osu
