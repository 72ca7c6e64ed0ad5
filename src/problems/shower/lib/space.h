#pragma once

#include <cstddef>
#include <vector>

namespace gabarito::shower {

using Vector = std::vector<double>;

double dot(const Vector& a, const Vector& b);
void add(Vector& sum, double times, const Vector& term);

// That of Shor's r-algorithm, in which steps are shorter across each valley that has been crossed.
class Space {
 public:
  // Its first `kept` axes have most of the shape that they had in this one.
  Space resized(std::size_t size, std::size_t kept) const;

  // A step of length 1 along `slope`, as this space sees it; or no step, if it sees none.
  Vector step(const Vector& slope) const;
  // Makes steps in this direction three times shorter.
  void stretch(const Vector& across);

 private:
  std::vector<Vector> rows_;
};

}  // namespace gabarito::shower
