// A whole problem in one file: take coins from a row, but never two neighbours. Its input is a
// single row, and its plan a list of any length, unlike those of the real problems.
#include "problem.h"

#include <algorithm>
#include <numeric>

#include "embedded/toy_standalone.h"
#include "library/input/plan_checks.h"
#include "library/input/reader.h"
#include "problem/authoring/phrases.h"
#include "problem/authoring/reductions.h"

namespace gabarito::coins {
namespace {

constexpr Phrase kTitle{"Coins", "Moedas"};
constexpr Phrase kCoin{"a coin", "uma moeda"};
constexpr Phrase kStory{"Take coins from a row, but never two neighbours.",
                        "Pegue moedas de uma fileira, mas nunca duas vizinhas."};
constexpr Phrase kInput{"N, then a line of N values.", "N, depois uma linha com N valores."};
constexpr Phrase kOutput{"The greatest sum.", "A maior soma."};
constexpr Phrase kSource{"Folklore.", "Folclore."};
constexpr Phrase kFewCoins{"N ≤ 5.", "N ≤ 5."};
constexpr Phrase kHint{"The last coin is taken or left.", "A última moeda é pega ou deixada."};
constexpr Phrase kTakesAll{"This takes neighbours too.", "Isto pega vizinhas também."};

constexpr Field kCount{{"a number of coins", "um número de moedas"}, 1, 50};
constexpr Field kValue{{"a value", "um valor"}, 0, 99};

class Coins : public Instance {
 public:
  explicit Coins(Source& source) {
    Reader reader(source);
    row_.resize(reader.require(kCount).value);
    for (int& value : row_) value = reader.require(kValue).value;
    if (const auto extra = reader.next(kValue)) {
      throw InputError(extra->position, say::kFound(extra->value, say::kEndOfFile));
    }
  }

  Solution solve(const Options&) const override {
    Solution before;
    Solution best;
    for (int coin = 1; coin <= std::ssize(row_); ++coin) {
      before.value += row_[coin - 1];
      before.plan.push_back(coin);
      if (before.value <= best.value) before = best;
      std::swap(before, best);
    }
    return best;
  }

  Explanation play(const Plan& plan) const override {
    std::int64_t sum = 0;
    for (std::size_t i = 0; i < plan.size(); ++i) {
      check_entry(plan, i, {kCoin, i == 0 ? 1 : plan[i - 1] + 2, std::ssize(row_)});
      sum += row_[plan[i] - 1];
    }
    const auto rows = [this, plan](const VisitRow& visit) {
      for (const int coin : plan) visit({coin, row_[coin - 1]});
    };
    const auto pictures = [this](const View& view) { return std::vector{draw(view)}; };
    return {sum,
            kTitle(),
            {{{"steps", kTitle}, {{"coin", kCoin}, {"points", say::kPoints}}, plan.size(), rows}},
            pictures};
  }

  Picture draw(const View& view) const override {
    Picture picture(kTitle(), view);
    for (int coin = 1; const int value : row_) {
      picture.panel(40, 40);
      picture.circle({20, 20}, 16, "solid");
      picture.number({20, 20}, value, "label");
      picture.button({20, 20}, 40, 40, Move::set(0, 1, coin++), kCoin(), false);
    }
    return picture;
  }

  Plan first_plan() const override { return {1}; }
  int steps() const override { return 1; }
  Step step(int, const View& view) const override { return {kHint(), draw(view), solve({}).value}; }

 private:
  Row row_;
};

void uniform(Size size, Random& random, const Emit& emit) {
  emit_cells(size, emit, [&](int, int) { return random.between(0, kValue.max); });
}

Inputs inputs() {
  return {
      .size =
          [](std::int64_t n, std::optional<std::int64_t>) {
            kCount.check(n, {});
            return Size{1, int(n)};
          },
      .usual_size = {1, 8},
      .header = [](Size size) { return Row{size.columns}; },
      .describe = [](Size size) { return verbatim(formatted("N = {}", size.columns)); },
      .families = {{"random", kValue.name, uniform}},
      .suite = {{{1, 1}}, {{1, 5}, 10}, {{1, kCount.max}}},
      .reductions = {drop_columns, lower_values},
  };
}

std::vector<Subtask> subtasks() {
  return {{"1", 40, kFewCoins(), [](const Grid& grid) { return grid[0].size() <= 5; }},
          whole_problem("2", 60)};
}

std::int64_t takes_all(const Grid& grid) { return std::reduce(grid[0].begin(), grid[0].end()); }

}  // namespace

constexpr Problem kProblem{
    .name = "coins",
    .title = kTitle,
    .solve = [](Source& source,
                const Options& options) { return Coins(source).solve(options).value; },
    .load = [](Source& source, const Options&) -> std::unique_ptr<Instance> {
      return std::make_unique<Coins>(source);
    },
    .validate = [](StrictReader& reader) { reader.line(reader.line(1, kCount)[0].value, kValue); },
    .statement =
        [] { return Statement{kStory(), "", kInput(), kOutput(), kSource(), {"4\n3 1 1 5\n"}}; },
    .lesson =
        [] {
          return Lesson{{kHint}, kHint, kHint, kHint, kTitle};
        },
    .inputs = inputs,
    .subtasks = subtasks,
    .mistakes =
        [] {
          return std::vector<Mistake>{{"takes-all", kTakesAll(), takes_all}};
        },
    .standalone = embedded::toy_standalone::kFiles,
};

}  // namespace gabarito::coins
