#include <algorithm>
#include <climits>
#include <map>

#include "problems/osu/limits.h"
#include "problems/osu/phrases.h"
#include "problems/osu/problem.h"

namespace gabarito::osu {
namespace {

enum class AfterSilence { kReset, kKept, kGrown };

// The rules as someone might have read them. The defaults are the right reading.
struct Reading {
  int cap = kMaxBonus;
  int first_bonus = 0;
  bool bonus_on_silence = false;
  AfterSilence after_silence = AfterSilence::kReset;
  bool change_keeps_combo = false;

  int points(int taps, int combo) const {
    return taps > 0 || bonus_on_silence ? taps + std::min(combo + first_bonus, cap) : 0;
  }

  int next_combo(int taps, int combo) const {
    if (taps > 0 || after_silence == AfterSilence::kGrown) return std::min(combo + 1, cap);
    return after_silence == AfterSilence::kKept ? combo : 0;
  }

  // The optimum under this reading.
  std::int64_t operator()(const Grid& taps) const {
    using Totals = std::map<int, std::int64_t>;  // by combo
    const auto keep = [](Totals& totals, int combo, std::int64_t total) {
      totals[combo] = std::max(totals[combo], total);
    };
    std::vector<Totals> staying(taps.size());
    Totals changing{{0, 0}};
    for (std::size_t sequence = 0; sequence < taps[0].size(); ++sequence) {
      Totals next_changing;
      for (std::size_t song = 0; song < taps.size(); ++song) {
        const int here = taps[song][sequence];
        Totals after;
        for (const Totals* before : {&staying[song], &changing}) {
          for (const auto& [combo, total] : *before) {
            keep(after, next_combo(here, combo), total + points(here, combo));
          }
        }
        for (const auto& [combo, total] : after) {
          keep(next_changing, change_keeps_combo ? combo : 0, total);
        }
        staying[song] = after;
      }
      changing = next_changing;
    }
    return std::ranges::max_element(changing, {}, &Totals::value_type::second)->second;
  }
};

enum class Tie { kFirst, kLast, kStay };

struct Greedy {
  bool sees_bonus;
  Tie tie;

  std::int64_t operator()(const Grid& taps) const {
    std::int64_t total = 0;
    int combo = 0;
    for (std::size_t sequence = 0, current = 0; sequence < taps[0].size(); ++sequence) {
      const auto appeal = [&](std::size_t song) {
        return Reading{}.points(taps[song][sequence], sees_bonus && song == current ? combo : 0);
      };
      std::size_t chosen = tie == Tie::kStay ? current : 0;
      for (std::size_t song = 0; song < taps.size(); ++song) {
        if (appeal(song) + (tie == Tie::kLast ? 1 : 0) > appeal(chosen)) chosen = song;
      }
      if (chosen != current) combo = 0;
      current = chosen;
      total += Reading{}.points(taps[current][sequence], combo);
      combo = Reading{}.next_combo(taps[current][sequence], combo);
    }
    return total;
  }
};

std::int64_t one_song(const Grid& taps) {
  std::int64_t best = 0;
  for (const Row& song : taps) best = std::max(best, Reading{}({song}));
  return best;
}

}  // namespace

std::vector<Mistake> mistakes() {
  std::vector<Mistake> all{
      {"no-cap", say::osu::kNoCap(), Reading{.cap = INT_MAX}},
      {"cap-of-four", say::osu::kCapOfFour(), Reading{.cap = kMaxBonus - 1}},
      {"early-bonus", say::osu::kEarlyBonus(), Reading{.first_bonus = 1}},
      {"bonus-on-silence", say::osu::kBonusOnSilence(), Reading{.bonus_on_silence = true}},
      {"bonus-on-silence", say::osu::kBonusOnSilence(),
       Reading{.bonus_on_silence = true, .after_silence = AfterSilence::kGrown}},
      {"combo-survives-change", say::osu::kSurvivesChange(), Reading{.change_keeps_combo = true}},
      {"one-song", say::osu::kOneSong(), one_song},
  };
  for (const AfterSilence after : {AfterSilence::kKept, AfterSilence::kGrown}) {
    all.push_back(
        {"combo-survives-silence", say::osu::kSurvivesSilence(), Reading{.after_silence = after}});
  }
  for (const Tie tie : {Tie::kFirst, Tie::kLast, Tie::kStay}) {
    for (const bool sees_bonus : {false, true}) {
      all.push_back({"greedy", say::osu::kGreedy(), Greedy{sees_bonus, tie}});
    }
  }
  return all;
}

}  // namespace gabarito::osu
