#include "problems/shower/lib/space.h"

#include <cmath>
#include <numeric>

namespace gabarito::shower {

double dot(const Vector& a, const Vector& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

void add(Vector& sum, double times, const Vector& term) {
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += times * term[i];
}

Space Space::resized(std::size_t size, std::size_t kept) const {
  constexpr double kShare = 0.8;
  Space space;
  for (std::size_t i = 0; i < size; ++i) space.rows_.emplace_back(size)[i] = 1;
  double spread = 0;
  for (std::size_t i = 0; i < kept && !rows_.empty(); ++i) spread += rows_[i][i] / double(kept);
  for (std::size_t i = 0; i < kept && spread > 0; ++i) {
    space.rows_[i][i] = 1 - kShare;
    for (std::size_t j = 0; j < kept; ++j) space.rows_[i][j] += kShare * rows_[i][j] / spread;
  }
  return space;
}

Vector Space::step(const Vector& slope) const {
  Vector bent(slope.size());
  for (std::size_t i = 0; i < slope.size(); ++i) add(bent, slope[i], rows_[i]);
  const double square = dot(bent, slope);
  for (double& part : bent) part = square > 0 ? part / std::sqrt(square) : 0;
  return bent;
}

void Space::stretch(const Vector& across) {
  const Vector unit = step(across);
  for (std::size_t i = 0; i < unit.size(); ++i) add(rows_[i], -unit[i] * 8 / 9, unit);
}

}  // namespace gabarito::shower
