// Drives the recurrence of kernel/plain.cpp over the table, and recovers a plan from its trace.
#include "problems/osu/lib/solve.h"

#include <vector>

#include "library/simd/dispatch.h"
#include "library/system/pages.h"
#include "library/system/pipeline.h"
#include "problems/osu/lib/kernel/kernel.h"
#include "problems/osu/lib/read.h"

namespace gabarito::osu {
namespace {

// What a plan is rebuilt from. It takes O(M) memory, however many songs there are.
struct Trace {
  std::vector<int> best{0};  // of the first 0, 1, 2... sequences
  std::vector<int> leader;   // the lowest song in which each of them can end; only on request
};

class Recurrence {
 public:
  Recurrence(const Taps& taps, bool with_leaders, const Options& options)
      : taps_(taps), with_leaders_(with_leaders), options_(options) {}

  void play(const std::uint8_t* strip, std::size_t sequences) {
    for (std::size_t i = 0; i < sequences; ++i) {
      trace_.best.push_back(totals_->play(strip + i * padded(taps_.songs())));
      if (with_leaders_) trace_.leader.push_back(totals_->leader());
    }
    if (options_.on_progress) {
      options_.on_progress(say::osu::kSolving(),
                           double(trace_.best.size() - 1) / double(taps_.sequences()));
    }
  }

  Trace take_trace() { return std::move(trace_); }

 private:
  const Taps& taps_;
  bool with_leaders_;
  const Options& options_;
  std::unique_ptr<Totals> totals_ =
      dispatch(options_.isa, [&](auto isa) { return start_totals<isa>(taps_.songs()); });
  Trace trace_;
};

// Sequences must be played in order, but while one thread plays its strip the others transpose.
class StripWorker : public Worker {
 public:
  StripWorker(Panel panel, Recurrence& recurrence, Isa isa)
      : panel_(panel),
        recurrence_(recurrence),
        transpose_(dispatch(isa, [](auto chosen) { return &transpose<chosen>; })),
        strip_(strip_bytes(panel.songs, panel.sequences)) {}

  void work(std::size_t job) override {
    if (job * kTile < panel_.sequences) transpose_(panel_, job * kTile, strip_.data());
  }

  bool commit(std::size_t job) override {
    const std::size_t left = panel_.sequences - job * kTile;
    recurrence_.play(strip_.data(), std::min(left, kTile));
    return left > kTile;
  }

 private:
  Panel panel_;
  Recurrence& recurrence_;
  decltype(&transpose<Isa::kPortable>) transpose_;
  Pages strip_;
};

Trace run(const Taps& taps, bool with_leaders, const Options& options) {
  const std::size_t songs = taps.songs();
  Recurrence recurrence(taps, with_leaders, options);
  taps.for_each_panel([&](Panel panel) {
    run_pipeline(threads_for(songs * panel.sequences, strip_bytes(songs, panel.sequences), options),
                 [&] { return std::make_unique<StripWorker>(panel, recurrence, options.isa); });
  });
  return recurrence.take_trace();
}

}  // namespace

// Walks back from the end: in the leading song, until a fresh start there explains the total.
Solution plan(const Taps& taps, const Options& options) {
  const auto [best, leader] = run(taps, true, options);
  Plan songs(taps.sequences());
  for (std::size_t start = songs.size(); start > 0;) {
    const std::size_t end = start;
    const int song = leader[end - 1];
    int points = 0;
    do {
      songs[--start] = song + 1;
      points += taps.at(song, start) + std::min(static_cast<int>(end - start) - 1, kMaxBonus);
    } while (start > 0 && best[start] + points != best[end]);
  }
  return {best.back(), songs};
}

Solution plan(const Game& game, const Options& options) { return plan(GameTaps(game), options); }

Solution plan(Source& source, const Options& options) {
  return plan(*read_taps(source, options), options);
}

std::int64_t solve(const Game& game, const Options& options) {
  return run(GameTaps(game), false, options).best.back();
}

std::int64_t solve(Source& source, const Options& options) {
  return run(*read_taps(source, options), false, options).best.back();
}

}  // namespace gabarito::osu
