#include <gtest/gtest.h>

#include <array>

#include "library/system/pipeline.h"
#include "library/system/platform.h"
#include "problem/authoring/random.h"
#include "problems/osu/lib/disk_store.h"
#include "problems/osu/lib/kernel/kernel.h"
#include "problems/osu/lib/read.h"
#include "problems/osu/lib/solve.h"
#include "support/reading.h"

namespace gabarito::test {
namespace {

using osu::Game;

Game random_game(Random& random, std::size_t songs, std::size_t sequences) {
  constexpr std::array<std::pair<int, int>, 5> kRanges{
      {{0, 100}, {0, 2}, {95, 100}, {1, 25}, {0, 8}}};
  const auto [low, high] = kRanges[random.between(0, kRanges.size() - 1)];
  Game game{songs, sequences, std::vector<std::uint8_t>(songs * sequences)};
  for (auto& taps : game.taps) taps = random.between(low, high);
  return game;
}

std::string to_text(const Game& game) {
  std::string text = std::to_string(game.songs) + " " + std::to_string(game.sequences) + "\n";
  for (std::size_t i = 0; i < game.taps.size(); ++i) {
    text += std::to_string(game.taps[i]) + ((i + 1) % game.sequences == 0 ? "\n" : " ");
  }
  return text;
}

std::int64_t best_of_every_plan(const Game& game, Plan& plan) {
  if (plan.size() == game.sequences) return osu::score(game, plan);
  std::int64_t best = 0;
  for (int song = 1; song <= int(game.songs); ++song) {
    plan.push_back(song);
    best = std::max(best, best_of_every_plan(game, plan));
    plan.pop_back();
  }
  return best;
}

// Written apart from the library's own plain form.
int plain_recurrence(const Game& game) {
  constexpr int kNone = -1'000'000'000;
  std::vector<std::vector<int>> runs(game.songs, std::vector(6, kNone));
  int best = 0;
  for (std::size_t j = 0; j < game.sequences; ++j) {
    const int before = best;
    for (std::size_t i = 0; i < game.songs; ++i) {
      auto& run = runs[i];
      const int taps = game.taps[i * game.sequences + j];
      run[4] = std::max(run[4], run[5]);
      for (int bonus = 5; bonus >= 0; --bonus) {
        run[bonus] = taps == 0 ? kNone : (bonus == 0 ? before : run[bonus - 1]) + taps + bonus;
        best = std::max(best, run[bonus]);
      }
    }
  }
  return best;
}

void expect_optimum(const Game& game, std::int64_t optimum) {
  const Plan portable = osu::plan(game, {.isa = Isa::kPortable}).plan;
  ASSERT_EQ(osu::score(game, portable), optimum) << game.songs << " x " << game.sequences;
  for (const Isa isa : every_isa()) {
    const Solution solution = osu::plan(game, {.isa = isa});
    ASSERT_EQ(solution.value, optimum);
    ASSERT_EQ(solution.plan, portable);
  }
}

TEST(Osu, ScoresByTheRules) {
  EXPECT_EQ(osu::score({1, 6, {5, 3, 2, 0, 1, 3}}, Plan(6, 1)), 18);
  EXPECT_EQ(osu::score({1, 9, std::vector<std::uint8_t>(9, 1)}, Plan(9, 1)), 39);
  EXPECT_EQ(osu::score({2, 3, {1, 1, 1, 1, 1, 1}}, {1, 1, 2}), 4);
}

TEST(Osu, MatchesEveryPlanPlayedOut) {
  Random random(1);
  for (int i = 0; i < 2000; ++i) {
    const int songs = random.between(1, 3);
    const Game game = random_game(random, songs, random.between(1, 14 - 3 * songs));
    Plan plan;
    expect_optimum(game, best_of_every_plan(game, plan));
  }
}

TEST(Osu, MatchesThePlainRecurrenceAroundTheVectorWidth) {
  Random random(2);
  for (const int songs : {1, 15, 16, 17, 31, 32, 33, 63, 64, 65, 128, 129}) {
    for (const int sequences : {1, 15, 16, 17, 63, 64, 65, 127, 128, 200}) {
      const Game game = random_game(random, songs, sequences);
      expect_optimum(game, plain_recurrence(game));
    }
  }
}

TEST(Osu, MatchesThePlainRecurrenceAtTheLimits) {
  Random random(3);
  for (const Game& game : {random_game(random, 1, 100'000), random_game(random, 100'000, 1)}) {
    expect_optimum(game, plain_recurrence(game));
    EXPECT_EQ(outcome("osu", to_text(game)), std::to_string(plain_recurrence(game)));
  }
}

// Each shape is large enough to be tiled. They have whole tiles, ragged ones, and no whole one.
TEST(Osu, ATiledTableHoldsEveryTapAndGivesTheSamePlan) {
  Random random(6);
  for (const auto& [songs, sequences] :
       {std::pair{128, 16'448}, {1103, 1931}, {57'000, 37}, {22, 99'999}}) {
    const Game game = random_game(random, songs, sequences);
    const std::string text = to_text(game);
    TextSource source(text);
    const auto taps = osu::read_taps(source, {.threads = 3});
    taps->for_each_panel([](osu::Panel panel) { ASSERT_TRUE(panel.tiled); });
    std::vector<std::uint8_t> held(game.taps.size());
    for (std::size_t i = 0; i < held.size(); ++i) held[i] = taps->at(i / sequences, i % sequences);
    ASSERT_EQ(held, game.taps) << songs;
    const Plan expected = osu::plan(game).plan;
    for (const Isa isa : every_isa())
      ASSERT_EQ(osu::plan(*taps, {.isa = isa}).plan, expected) << songs;
  }
}

#ifndef __EMSCRIPTEN__  // it has no threads or disk
TEST(Osu, GivesTheSamePlanOnThreadsAndFromDisk) {
  Random random(4);
  const Game game = random_game(random, 1301, 1499);
  const std::string text = to_text(game);
  const Plan expected = osu::plan(game, {.threads = 1}).plan;
  EXPECT_EQ(osu::score(game, expected), plain_recurrence(game));
  for (const std::size_t memory : {1U << 30U, 2U << 20U, 200U << 10U}) {
    PieceSource pipe(text, 50'000);
    EXPECT_EQ(osu::plan(pipe, {.threads = 3, .memory = memory}).plan, expected) << memory;
  }
}

// The threads' own buffers come out of the memory too, so it takes this much to get two of them
// both when the file is read and when each panel is solved.
TEST(Osu, GivesTheSamePlanFromDiskOnThreads) {
  Random random(5);
  const Game game = random_game(random, 1301, 2111);
  const std::string text = to_text(game);
  const Options options{.threads = 3, .memory = 3U << 20U};
  TextSource source(text);
  const auto taps = osu::read_taps(source, options);
  ASSERT_NE(dynamic_cast<const osu::DiskStore*>(taps.get()), nullptr);
  std::vector<unsigned> threads;
  taps->for_each_panel([&](osu::Panel panel) {
    threads.push_back(threads_for(game.songs * panel.sequences,
                                  osu::strip_bytes(game.songs, panel.sequences), options));
  });
  ASSERT_EQ(threads, (std::vector{2U, 2U}));
  EXPECT_EQ(osu::plan(*taps, options).plan, osu::plan(game, {.threads = 1}).plan);
}
#endif

TEST(Osu, BreaksTiesTowardsLowSongsFromTheEnd) {
  EXPECT_EQ(osu::plan({3, 4, {0, 0, 0, 0, 7, 0, 7, 7, 7, 0, 7, 7}}).plan, (Plan{2, 1, 2, 2}));
}

TEST(Osu, ReadsATypedGame) {
  TextSource text("2 2\n1 2\n3 4\n");
  EXPECT_EQ(osu::read(text).taps, (std::vector<std::uint8_t>{1, 2, 3, 4}));
}

TEST(Osu, RefusesBadGamesAndPlans) {
  EXPECT_THROW(osu::solve(Game{}), InputError);
  EXPECT_THROW(osu::solve({2, 2, {1, 2, 3}}), InputError);
  EXPECT_THROW(osu::solve({1, 2, {1, 101}}), InputError);
  EXPECT_THROW(osu::score({1, 2, {1, 1}}, {1}), PlanError);
  EXPECT_THROW(osu::score({1, 2, {1, 1}}, {1, 2}), PlanError);
}

}  // namespace
}  // namespace gabarito::test
