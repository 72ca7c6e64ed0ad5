#include "problems/osu/lib/read.h"

#include <algorithm>
#include <utility>

#include "library/input/table.h"
#include "library/system/memory.h"
#include "problems/osu/lib/store.h"

namespace gabarito::osu {
namespace {

class TapSink : public TableSink {
 public:
  using Append = std::function<void(std::span<const std::uint8_t>)>;
  explicit TapSink(Append append, Store* store = nullptr)
      : append_(std::move(append)), store_(store) {}

  void get_ready() noexcept override {
    if (store_ != nullptr) store_->get_ready();
  }

  void add(Number number) override {
    const std::uint8_t taps = number.value;
    append_({&taps, 1});
  }

  std::function<bool()> prepare(std::span<const std::uint8_t> run, std::size_t) override {
    return [this, run] {
      append_(run);
      return true;
    };
  }

 private:
  Append append_;
  Store* store_;
};

Table read_header(Reader& reader) {
  const Number songs = reader.require(kSongs);
  const Number sequences = reader.require(kSequences);
  return {songs.value,          sequences.value, kTaps,
          say::osu::kTapCounts, songs.position,  sequences.position};
}

}  // namespace

std::unique_ptr<Taps> read_taps(Source& source, const Options& options) {
  return with_reader(source, options, [&](Reader& reader) {
    const Table table = read_header(reader);
    auto store = make_store(table.rows, table.width, options);
    TapSink sink([&](auto taps) { store->append(taps); }, store.get());
    read_table(reader, table, sink, options);
    return store;
  });
}

Game read(Source& source, const Options& options) {
  return with_reader(source, options, [&](Reader& reader) {
    const Table table = read_header(reader);
    Game game{.songs = std::size_t(table.rows), .sequences = std::size_t(table.width)};
    TapSink sink([&](auto taps) {
      // A vector that grows holds its old copy for a moment.
      if (game.taps.size() + taps.size() > options.memory / 2) {
        require_memory(2 * table.rows * table.width, options);
      }
      game.taps.insert(game.taps.end(), taps.begin(), taps.end());
    });
    read_table(reader, table, sink, options);
    return game;
  });
}

GameTaps::GameTaps(const Game& game) : Taps(game.songs, game.sequences), taps_(game.taps.data()) {
  kSongs.check(std::int64_t(game.songs), {});
  kSequences.check(std::int64_t(game.sequences), {});
  if (game.taps.size() != cells()) {
    throw InputError({}, say::kFound(game.taps.size(), say::kTimes(game.songs, game.sequences,
                                                                   say::osu::kTapCounts)));
  }
  const auto bad = std::ranges::find_if(game.taps, [](int taps) { return taps > kMaxTaps; });
  if (bad != game.taps.end()) {
    const auto index = bad - game.taps.begin();
    const auto width = std::int64_t(game.sequences);
    kTaps.refuse(int{*bad}, {index / width + 1, index % width + 1});
  }
}

}  // namespace gabarito::osu
