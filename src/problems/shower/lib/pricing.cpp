// The bound is a convex function of the prices, with long narrow valleys. This is Shor's
// r-algorithm: it goes down the slope, and stretches space across each valley that it crosses.
#include "problems/shower/lib/pricing.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gabarito::shower {
namespace {

using Vector = std::vector<double>;

double dot(const Vector& a, const Vector& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

void add(Vector& sum, double times, const Vector& term) {
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += times * term[i];
}

// The steepest way down.
Vector overuse(const Walk& walk) {
  Vector extra(walk.size(), -1);
  for (const int student : walk) ++extra[student];
  return extra;
}

Prices rounded(const Vector& point) {
  Prices prices;
  for (const double price : point) {
    prices.push_back(std::clamp<std::int64_t>(std::llround(price), -kMaxPrice, kMaxPrice));
  }
  return prices;
}

class Space {
 public:
  explicit Space(std::size_t size) : rows_(size, Vector(size)) {
    for (std::size_t i = 0; i < size; ++i) rows_[i][i] = 1;
  }

  // A step of length 1 along `slope`, as this space sees it; or no step, if it sees none.
  Vector step(const Vector& slope) const {
    Vector bent(slope.size());
    for (std::size_t i = 0; i < slope.size(); ++i) add(bent, slope[i], rows_[i]);
    const double square = dot(bent, slope);
    for (double& part : bent) part = square > 0 ? part / std::sqrt(square) : 0;
    return bent;
  }

  // Makes steps in this direction three times shorter.
  void stretch(const Vector& across) {
    const Vector unit = step(across);
    for (std::size_t i = 0; i < unit.size(); ++i) add(rows_[i], -unit[i] * 8 / 9, unit);
  }

 private:
  std::vector<Vector> rows_;
};

}  // namespace

std::vector<Walk> Pricing::tune(Walks& walks, int known, const Stop& stop) {
  const auto is_proof = [&] { return walks.gap(known) < kScale; };
  if (is_proof()) return {};
  Prices best = walks.prices();
  std::int64_t lowest = walks.bound();
  const auto gap = static_cast<double>(walks.gap(known));
  if (stride_ == 0) stride_ = gap / 8;
  stride_ = std::max(stride_, gap / 100);

  const Vector start(best.begin(), best.end());
  Vector point = start;
  Space space(point.size());
  std::vector<Walk> met{walks.best_walk()};
  Vector slope = overuse(met.back());
  Vector step = space.step(slope);
  double length = stride_;
  for (int steps_this_way = 1; met.size() < 2 * point.size() && !stop();) {
    add(point, length, step);
    walks.set_prices(rounded(point));
    if (is_proof()) return {};
    if (walks.bound() <= lowest) {
      best = walks.prices();
      lowest = walks.bound();
    }
    met.push_back(walks.best_walk());
    const Vector next = overuse(met.back());
    if (dot(next, next) == 0) break;  // the walk is a queue
    if (dot(next, step) > 0) {
      if (++steps_this_way > 2) length *= 1.2;
      continue;
    }
    if (steps_this_way == 1) length *= 0.95;
    steps_this_way = 1;
    add(slope, -1, next);
    space.stretch(slope);
    slope = next;
    step = space.step(slope);
  }
  walks.set_prices(best);

  Vector moved(best.begin(), best.end());
  add(moved, -1, start);
  stride_ = std::max(0.3 * std::sqrt(dot(moved, moved)), 0.1 * stride_);
  met.erase(met.begin(), met.begin() + std::ssize(met) / 2);
  return met;
}

}  // namespace gabarito::shower
