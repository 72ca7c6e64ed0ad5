#include <numeric>

#include "problem/authoring/phrases.h"
#include "problems/dice/lib/read.h"
#include "problems/dice/phrases.h"
#include "problems/dice/problem.h"

namespace gabarito::dice {
namespace {

class LoadedDice : public Instance {
 public:
  LoadedDice(Order order, Source& source, const Options& options)
      : order_(order), dice_(read(source, options)) {}

  Solution solve(const Options& options) const override {
    return order_ == Order::kAny ? dice_any::plan(dice_, options) : plan(dice_, options);
  }

  Explanation play(const Plan& plan) const override {
    Explanation explanation{
        dice::play(dice_, order_, plan),
        order_ == Order::kAny ? say::dice::kAnyOrderPlanShape() : say::dice::kPlanShape(),
        {storeys(plan)},
        [this, &plan](const View& view) { return draw_tower(dice_, order_, plan, view); }};
    if (order_ == Order::kAsGiven) explanation.listings.push_back(other_towers(plan[0]));
    return explanation;
  }

  Picture draw(const View& view) const override { return draw_dice(dice_, view); }

  Plan first_plan() const override {
    Plan plan(order_ == Order::kAny ? dice_.size() + 1 : 1, 1);
    std::iota(plan.begin() + 1, plan.end(), 1);
    return plan;
  }

  int steps() const override {
    return order_ == Order::kAny ? count_any_order_steps(dice_) : count_in_order_steps(dice_);
  }

  Step step(int index, const View& view) const override {
    return order_ == Order::kAny ? any_order_step(dice_, index, view)
                                 : in_order_step(dice_, index, view);
  }

 private:
  Listing storeys(const Plan& plan) const {
    const auto rows = [this, &plan](const VisitRow& visit) {
      std::int64_t total = 0;
      dice::play(dice_, order_, plan, [&](const Storey& storey) {
        total += storey.shown;
        visit({storey.die, storey.bottom, storey.top, storey.shown, total});
      });
    };
    return {{"steps", say::dice::kTower},
            {{"die", say::dice::kDieHeading},
             {"bottom", say::dice::kBottom},
             {"top", say::dice::kTop},
             {"points", say::dice::kShown},
             {"total", say::kTotal}},
            dice_.size(),
            rows};
  }

  Listing other_towers(int chosen) const {
    const auto rows = [this, chosen](const VisitRow& visit) {
      for (int bottom = 1; bottom <= kFaces; ++bottom) {
        if (bottom != chosen) visit({bottom, dice::play(dice_, order_, {bottom})});
      }
    };
    return {{"other_towers", say::dice::kAllTowers},
            {{"bottom", say::dice::kOnTable}, {"total", say::kTotal}},
            kFaces - 1,
            rows};
  }

  Order order_;
  Dice dice_;
};

}  // namespace

std::unique_ptr<Instance> load(Order order, Source& source, const Options& options) {
  return std::make_unique<LoadedDice>(order, source, options);
}

}  // namespace gabarito::dice
