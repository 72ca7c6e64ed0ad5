#include "problem/authoring/phrases.h"
#include "problems/osu/lib/read.h"
#include "problems/osu/lib/solve.h"
#include "problems/osu/phrases.h"
#include "problems/osu/problem.h"

namespace gabarito::osu {
namespace {

// Consecutive sequences of one song, all with taps or all silent.
struct Stretch {
  int from;
  int to;
  int song;
  int taps;
  int bonus;
  Label combo;
};

Label combo_at(const std::vector<Beat>& beats, std::size_t i, bool scored_before) {
  if (beats[i].taps == 0) return {"silence", say::osu::kSilence};
  if (!scored_before) return {"start", say::osu::kStarts};
  if (beats[i - 1].taps == 0) return {"after-silence", say::osu::kAfterSilence};
  return {"song-change", say::osu::kAfterChange};
}

// Made on demand: kept, they would take several times the memory of the plan.
void for_each_stretch(const std::vector<Beat>& beats,
                      const std::function<void(const Stretch&)>& visit) {
  bool scored = false;
  for (int i = 0; i < std::ssize(beats);) {
    const Beat& first = beats[i];
    Stretch stretch{i + 1, i, first.song, 0, 0, combo_at(beats, i, scored)};
    for (; i < std::ssize(beats) && beats[i].song == first.song &&
           (beats[i].taps == 0) == (first.taps == 0);
         ++i) {
      ++stretch.to;
      stretch.taps += beats[i].taps;
      stretch.bonus += beats[i].bonus;
    }
    scored = scored || first.taps > 0;
    visit(stretch);
  }
}

Listing list(const std::shared_ptr<const std::vector<Beat>>& beats) {
  std::size_t rows = 0;
  for_each_stretch(*beats, [&](const Stretch&) { ++rows; });
  return {
      .label = {"steps", say::osu::kStretches},
      .columns = {{"from", say::osu::kFrom},
                  {"to", say::osu::kTo},
                  {"song", say::osu::kSongHeading},
                  {"taps", say::osu::kTapsHeading},
                  {"bonus", say::osu::kBonus},
                  {"points", say::kPoints},
                  {"total", say::kTotal},
                  {"combo", say::osu::kCombo}},
      .rows = rows,
      .for_each_row =
          [beats](const VisitRow& visit) {
            std::int64_t total = 0;
            for_each_stretch(*beats, [&](const Stretch& stretch) {
              const auto& [from, to, song, taps, bonus, combo] = stretch;
              total += taps + bonus;
              visit({from, to, song, taps, bonus, taps + bonus, total, combo});
            });
          },
  };
}

class LoadedGame : public Instance {
 public:
  LoadedGame(Source& source, const Options& options) : taps_(read_taps(source, options)) {}

  Solution solve(const Options& options) const override { return plan(*taps_, options); }

  Explanation play(const Plan& plan) const override {
    const auto beats = std::make_shared<const std::vector<Beat>>(osu::play(*taps_, plan));
    const auto pictures = [this, beats](const View& view) {
      return std::vector{osu::draw(*taps_, *beats, view)};
    };
    return {total_of(*beats), say::osu::kPlanShape(), {list(beats)}, pictures};
  }

  Picture draw(const View& view) const override { return osu::draw(*taps_, {}, view); }
  Plan first_plan() const override {
    Plan first_song(taps_->sequences(), 1);
    return first_song;
  }
  int steps() const override { return int(taps_->sequences()) + 1; }
  Step step(int index, const View& view) const override { return osu::step(*taps_, index, view); }

 private:
  std::unique_ptr<Taps> taps_;
};

}  // namespace

std::unique_ptr<Instance> load(Source& source, const Options& options) {
  return std::make_unique<LoadedGame>(source, options);
}

}  // namespace gabarito::osu
