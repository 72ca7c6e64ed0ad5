// The bound is a convex function of the prices, with long narrow valleys. This is Shor's
// r-algorithm: it goes down the slope, and stretches space across each valley that it crosses.
#include "problems/shower/lib/pricing.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace gabarito::shower {
namespace {

// Prices as a point, in units that make a toll's cost vary about as much as a student's use.
class Axes {
 public:
  Axes(const Walks& walks, const Blend& blend)
      : tolls_(walks.tolls()), units_(walks.prices().size() - tolls_.size(), 1) {
    for (const Toll& toll : tolls_) {
      double square = 1;
      for (const Blended& one : blend) square += one.share * std::pow(toll.cost_of(one.walk), 2);
      units_.push_back(1 / std::sqrt(square));
    }
  }

  std::size_t students() const { return units_.size() - tolls_.size(); }

  Vector point_of(const Prices& prices) const {
    Vector point(prices.begin(), prices.end());
    std::ranges::transform(point, units_, point.begin(), std::divides{});
    return point;
  }

  Prices prices_at(const Vector& point) const {
    Prices prices;
    for (std::size_t i = 0; i < point.size(); ++i) {
      const double price = point[i] * units_[i];
      prices.push_back(std::llround(i < students()
                                        ? std::clamp<double>(price, -kMaxPrice, kMaxPrice)
                                        : std::clamp<double>(price, 0, kMaxTollPrice)));
    }
    return prices;
  }

  // The steepest way down. A toll's price stops at 0, and from beyond that the way leads back.
  Vector overuse(const Walk& walk, const Vector& point) const {
    Vector extra(students(), -1);
    for (const int student : walk) ++extra[student];
    for (const Toll& toll : tolls_) {
      const double cost = toll.cost_of(walk) * units_[extra.size()];
      extra.push_back(point[extra.size()] < 0 ? std::max(cost, 0.) + 0.05 : cost);
    }
    return extra;
  }

 private:
  const Tolls& tolls_;
  Vector units_;
};

}  // namespace

// The constants were found by timing. A tuning is short, since new tolls soon do more than it.
void Pricing::tune(Walks& walks, int known, const Stop& stop) {
  const auto is_proof = [&] { return walks.gap(known) < kScale; };
  if (is_proof()) return;
  Prices best = walks.prices();
  std::int64_t lowest = walks.bound();
  const auto gap = static_cast<double>(walks.gap(known));
  stride_ = std::max(stride_ == 0 ? gap / 8 : stride_, gap / 100);

  const Axes axes(walks, blend_);
  const Vector start = axes.point_of(best);
  Vector point = start;
  std::vector<Blended> met;
  const auto look = [&] {
    const Walk walk = walks.best_walk();
    met.push_back({walk, axes.overuse(walk, point)});
    return met.back().overuse;
  };
  space_ = space_.resized(point.size(), axes.students());
  Vector slope = look();
  Vector step = space_.step(slope);
  double length = stride_;
  const auto steps = static_cast<std::size_t>((0.5 + patience_) * double(point.size()));
  for (int steps_this_way = 1; met.size() < steps && !stop();) {
    add(point, length, step);
    walks.set_prices(axes.prices_at(point));
    if (is_proof()) return;
    if (walks.bound() <= lowest) {
      best = walks.prices();
      lowest = walks.bound();
    }
    const Vector next = look();
    if (dot(next, next) == 0) break;  // the walk is a queue
    if (dot(next, step) > 0) {
      if (++steps_this_way > 2) length *= 1.2;
      continue;
    }
    steps_this_way = 1;
    add(slope, -1, next);
    space_.stretch(slope);
    slope = next;
    step = space_.step(slope);
  }
  walks.set_prices(best);

  Vector moved = axes.point_of(best);
  add(moved, -1, start);
  stride_ = std::max(0.3 * std::sqrt(dot(moved, moved)), 0.1 * stride_);
  patience_ = double(walks.gap(known)) > 0.95 * gap ? std::min(patience_ + 0.5, 3.) : patience_ / 2;
  blend_ = blend_of(std::span(met).subspan(met.size() / 5));
}

}  // namespace gabarito::shower
