#include "problem/authoring/phrases.h"
#include "problems/shower/lib/phrases.h"
#include "problems/shower/phrases.h"
#include "problems/shower/problem.h"

namespace gabarito::shower {
namespace {

Listing list(const std::vector<Chat>& chats) {
  const auto rows = [chats](const VisitRow& visit) {
    std::int64_t total = 0;
    for (const auto& [round, front, back, front_joy, back_joy] : chats) {
      total += front_joy + back_joy;
      visit({round, std::vector{front, back}, front_joy, back_joy, front_joy + back_joy, total});
    }
  };
  return {{"steps", say::shower::kChats},
          {{"round", say::shower::kRound},
           {"pair", say::shower::kPair},
           {"front_joy", say::shower::kFrontJoy},
           {"back_joy", say::shower::kBackJoy},
           {"points", say::shower::kJoyHeading},
           {"total", say::kTotal}},
          chats.size(),
          rows};
}

class LoadedJoy : public Instance {
 public:
  LoadedJoy(Source& source, const Options& options) : joy_(read(source, options)) {}

  Solution solve(const Options& options) const override { return plan(joy_, options); }

  Explanation play(const Plan& queue) const override {
    const std::vector<Chat> chats = shower::play(joy_, queue);
    const auto pictures = [this, queue, chats](const View& view) {
      std::vector all{draw_rounds(queue, chats, view), draw_joy(joy_, chats, view)};
      if (view.playable) all.insert(all.begin(), draw_queue(queue, view));
      return all;
    };
    return {total_of(chats), say::shower::kPlanShape(), {list(chats)}, pictures};
  }

  Picture draw(const View& view) const override { return draw_joy(joy_, {}, view); }
  Plan first_plan() const override { return first_queue(joy_); }
  int steps() const override { return count_steps(joy_); }
  Step step(int index, const View& view) const override { return shower::step(joy_, index, view); }

 private:
  Joy joy_;
};

}  // namespace

std::unique_ptr<Instance> load(Source& source, const Options& options) {
  return std::make_unique<LoadedJoy>(source, options);
}

}  // namespace gabarito::shower
