#include <algorithm>
#include <map>
#include <utility>

#include "problem/authoring/misreadings.h"
#include "problems/osu/limits.h"
#include "problems/osu/mistake_phrases.h"
#include "problems/osu/problem.h"

namespace gabarito::osu {
namespace {

enum class Layout { kBySong, kBySequence, kSizesSwapped };
enum class Bonus { kGrows, kNone, kOne, kFull, kWraps, kCappedInAll };
enum class Silence { kResets, kEarns, kOrdinary, kKeeps, kGrows, kStarts };
enum class Choice { kBest, kGreedy, kGreedyOnTaps, kOneTotal, kOneSong, kEverySong };
enum class Tie { kFirst, kLast, kStay };
enum class Song { kAny, kFirst, kLast };

struct Rules {
  Layout layout = Layout::kBySong;
  bool plays_last_sequence = true;
  Bonus bonus = Bonus::kGrows;
  int cap = kMaxBonus;
  int head_start = 0;
  Silence silence = Silence::kResets;
  bool change_keeps_combo = false;
  bool may_restart = false;  // a combo, in the same song
  Choice choice = Choice::kBest;
  Tie tie = Tie::kFirst;
  Song first_song = Song::kAny;
  Song last_song = Song::kAny;

  bool operator==(const Rules&) const = default;

  Grid as_read(const Grid& taps) const {
    const auto [songs, sequences] = size_of(taps);
    Grid read = layout == Layout::kSizesSwapped ? Grid(sequences, Row(songs)) : taps;
    for (int i = 0; i < songs * sequences; ++i) {
      const int value = taps[i / sequences][i % sequences];
      if (layout == Layout::kBySequence) read[i % songs][i / songs] = value;
      if (layout == Layout::kSizesSwapped) read[i / songs][i % songs] = value;
    }
    for (Row& song : read) song.resize(song.size() - (plays_last_sequence ? 0 : 1));
    return read;
  }

  int points(int taps, int combo) const {
    if (taps == 0 && silence != Silence::kEarns && silence != Silence::kOrdinary) return 0;
    const int due = std::clamp(combo + head_start, 0, cap);
    switch (bonus) {
      case Bonus::kNone:
        return taps;
      case Bonus::kOne:
        return taps + std::min(due, 1);
      case Bonus::kFull:
        return taps + (due > 0 ? std::min(cap, kMaxBonus) : 0);
      case Bonus::kCappedInAll:
        return taps + std::clamp(cap - due * (due - 1) / 2, 0, due);
      default:
        return taps + due;
    }
  }

  int next_combo(int taps, int combo) const {
    if (taps > 0 || silence == Silence::kOrdinary || silence == Silence::kGrows)
      return bonus == Bonus::kWraps && combo == cap ? 0 : std::min(combo, cap) + 1;
    if (silence == Silence::kKeeps) return combo;
    return silence == Silence::kStarts ? 1 : 0;
  }

  static bool allows(Song wanted, int song, const Grid& taps) {
    return wanted == Song::kAny || song == (wanted == Song::kFirst ? 0 : std::ssize(taps) - 1);
  }

  using ByCombo = std::map<int, std::int64_t>;  // the greatest total with each

  // For one song, after one more sequence.
  ByCombo advance(const std::vector<ByCombo>& totals, int song, int taps) const {
    ByCombo after;
    const auto play = [&](int combo, std::int64_t total) {
      std::int64_t& kept = after[next_combo(taps, combo)];
      kept = std::max(kept, total + points(taps, combo));
    };
    for (int before = 0; before < std::ssize(totals); ++before) {
      for (const auto& [combo, total] : totals[before]) {
        if (before == song || change_keeps_combo) play(combo, total);
        if (before == song ? may_restart : !change_keeps_combo) play(0, total);
      }
    }
    if (choice != Choice::kOneTotal || after.empty()) return after;
    return {*std::ranges::max_element(after, {}, [&](const auto& entry) {
      return std::pair(entry.second, tie == Tie::kStay ? entry.first : -entry.first);
    })};
  }

  std::int64_t planned(const Grid& taps) const {
    const auto [songs, sequences] = size_of(taps);
    std::vector<ByCombo> totals(songs, {{0, 0}});
    for (int sequence = 0; sequence < sequences; ++sequence) {
      std::vector<ByCombo> next(songs);
      for (int song = 0; song < songs; ++song) {
        if (sequence > 0 || allows(first_song, song, taps))
          next[song] = advance(totals, song, taps[song][sequence]);
      }
      totals = next;
    }
    std::int64_t best = 0;
    for (int song = 0; song < songs; ++song) {
      if (!allows(last_song, song, taps)) continue;
      for (const auto& [combo, total] : totals[song]) best = std::max(best, total);
    }
    return best;
  }

  std::int64_t greedy(const Grid& taps) const {
    std::int64_t total = 0;
    int combo = 0;
    for (std::size_t sequence = 0, current = 0; sequence < taps[0].size(); ++sequence) {
      const auto combo_in = [&](std::size_t song) {
        return song == current || change_keeps_combo ? combo : 0;
      };
      const auto appeal = [&](std::size_t song) {
        const int here = taps[song][sequence];
        return choice == Choice::kGreedyOnTaps ? here : points(here, combo_in(song));
      };
      std::size_t chosen = tie == Tie::kStay ? current : 0;
      for (std::size_t song = 0; song < taps.size(); ++song) {
        if (appeal(song) + (tie == Tie::kLast ? 1 : 0) > appeal(chosen)) chosen = song;
      }
      total += points(taps[chosen][sequence], combo_in(chosen));
      combo = next_combo(taps[chosen][sequence], combo_in(chosen));
      current = chosen;
    }
    return total;
  }

  std::int64_t operator()(const Grid& input) const {
    const Grid taps = as_read(input);
    if (choice == Choice::kGreedy || choice == Choice::kGreedyOnTaps) return greedy(taps);
    if (choice == Choice::kBest || choice == Choice::kOneTotal) return planned(taps);
    std::int64_t result = 0;
    for (int song = 0; song < std::ssize(taps); ++song) {
      if (!allows(first_song, song, taps) || !allows(last_song, song, taps)) continue;
      const std::int64_t total = planned({taps[song]});
      result = choice == Choice::kOneSong ? std::max(result, total) : result + total;
    }
    return result;
  }
};

auto choosing(Choice choice, Tie tie = Tie::kFirst) {
  return [=](Rules& r) {
    r.choice = choice;
    r.tie = tie;
  };
}

auto rewarding(Bonus bonus, bool may_restart = false) {
  return [=](Rules& r) {
    r.bonus = bonus;
    r.may_restart = may_restart;
  };
}

}  // namespace

std::vector<Mistake> mistakes() {
  using namespace say::osu;
  std::vector<Misreading<Rules>> all{
      {"no-cap", kNoCap(), [](Rules& r) { r.cap = kMaxSequences; }},
      {"cap-of-four", kWrongCap(4), [](Rules& r) { r.cap = 4; }},
      {"cap-of-six", kWrongCap(6), [](Rules& r) { r.cap = 6; }},
      {"early-bonus", kEarlyBonus(), [](Rules& r) { r.head_start = 1; }},
      {"late-bonus", kLateBonus(), [](Rules& r) { r.head_start = -1; }},
      {"no-bonus", kNoBonus(), rewarding(Bonus::kNone)},
      {"flat-bonus", kFlatBonus(1), rewarding(Bonus::kOne)},
      {"flat-bonus", kFlatBonus(kMaxBonus), rewarding(Bonus::kFull)},
      {"bonus-on-silence", kBonusOnSilence(), [](Rules& r) { r.silence = Silence::kEarns; }},
      {"bonus-on-silence", kBonusOnSilence(), [](Rules& r) { r.silence = Silence::kOrdinary; }},
      {"combo-survives-silence", kSurvivesSilence(), [](Rules& r) { r.silence = Silence::kKeeps; }},
      {"combo-survives-silence", kSurvivesSilence(), [](Rules& r) { r.silence = Silence::kGrows; }},
      {"silence-starts-combo", kSilenceStarts(), [](Rules& r) { r.silence = Silence::kStarts; }},
      {"combo-survives-change", kSurvivesChange(), [](Rules& r) { r.change_keeps_combo = true; }},
      {"one-song", kOneSong(), choosing(Choice::kOneSong)},
      {"songs-added", kSongsAdded(), choosing(Choice::kEverySong)},
      {"one-total-per-song", kOneTotal(), choosing(Choice::kOneTotal, Tie::kStay)},
      {"one-total-per-song", kOneTotal(), choosing(Choice::kOneTotal, Tie::kFirst)},
      {"fixed-first-song", kFixedStart(), [](Rules& r) { r.first_song = Song::kFirst; }},
      {"fixed-last-song", kEndsInFirst(), [](Rules& r) { r.last_song = Song::kFirst; }},
      {"fixed-last-song", kEndsInLast(), [](Rules& r) { r.last_song = Song::kLast; }},
      {"last-sequence-left-out", kLastLeftOut(), [](Rules& r) { r.plays_last_sequence = false; }},
      {"read-by-sequence", kBySequence(), [](Rules& r) { r.layout = Layout::kBySequence; }},
      {"sizes-swapped", kSizesSwapped(), [](Rules& r) { r.layout = Layout::kSizesSwapped; }},
  };
  // Where a long combo stops paying, it matters whether a program can drop one and stay.
  for (const bool may_restart : {false, true})
    all.push_back(
        {"cap-on-whole-combo", kCappedInAll(), rewarding(Bonus::kCappedInAll, may_restart)});
  all.push_back({"combo-wraps", kWraps(), rewarding(Bonus::kWraps)});
  for (const Tie tie : {Tie::kFirst, Tie::kLast, Tie::kStay}) {
    for (const Choice choice : {Choice::kGreedyOnTaps, Choice::kGreedy})
      all.push_back({"greedy", kGreedy(), choosing(choice, tie)});
  }
  return catalogue(all);
}

}  // namespace gabarito::osu
