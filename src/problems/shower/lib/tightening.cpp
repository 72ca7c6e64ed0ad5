#include "problems/shower/lib/tightening.h"

#include <algorithm>
#include <utility>

namespace gabarito::shower {
namespace {

// The constants of this file were found by timing. None of them can make an answer wrong.
constexpr std::size_t kNewTolls = 8;
constexpr double kLeastMargin = 1. / 32;

std::size_t more_states(std::size_t states) { return states < 200 ? 3 * states : states * 9 / 8; }

}  // namespace

Tightening::Tightening(const Pairs& pairs, std::size_t bytes)
    : pairs_(pairs),
      most_states_(Walks::most_states(pairs.size(), bytes)),
      room_(pairs.size()),
      margin_(kLeastMargin) {}

Walks Tightening::tighter(const Walks& walks, int goal, int known, std::size_t effort,
                          const Stop& stop) {
  std::optional<Walks> next;
  const std::size_t enough = effort_ + effort;
  while (!next || (effort_ < enough && next->gap(known) >= kScale && !stop())) {
    renew(next ? *next : walks, goal, known, next);
    pricing_.tune(*next, known, stop);
    effort_ += next->effort();
    room_ = std::min(more_states(room_), most_states_);
  }
  return std::move(*next);
}

// `walks` may be those that `next` holds, which go before the new ones take their memory.
void Tightening::renew(const Walks& walks, int goal, int known, std::optional<Walks>& next) {
  const auto gap = static_cast<double>(walks.gap(known));
  auto [arcs, memories] = walks.needs(goal, std::int64_t(margin_ * gap));
  memories.learn_from(pricing_.blend(), room_);

  Prices prices(walks.prices().begin(), walks.prices().begin() + pairs_.size());
  Tolls tolls;
  for (int toll = 0; toll < std::ssize(walks.tolls()); ++toll) {
    if (walks.toll_price(toll) == 0) continue;
    tolls.push_back(walks.tolls()[toll]);
    prices.push_back(walks.toll_price(toll));
  }
  const std::size_t wanted = std::min(kNewTolls, kMostTolls - tolls.size());
  for (const Toll& toll : tolls_against(pricing_.blend(), wanted)) {
    tolls.push_back(toll);
    prices.push_back(0);
  }
  next.emplace(pairs_, std::move(arcs), std::move(memories), std::move(tolls), prices);

  // Memories that are each to spare may be missed when they go together.
  const bool forgot_too_much = double(next->gap(known)) > 1.15 * gap;
  margin_ = std::clamp(margin_ * (forgot_too_much ? 2 : 0.85), kLeastMargin, 1.);
}

}  // namespace gabarito::shower
