#pragma once

#include "problem/authoring/inputs.h"

namespace gabarito::shower {

template <class Cell>
void emit_joy(Size size, const Emit& emit, Cell joy) {
  emit_cells(size, emit, [&](int i, int j) { return i == j ? 0 : joy(i, j); });
}

template <int low, int high>
void uniform(Size size, Random& random, const Emit& emit) {
  emit_joy(size, emit, [&](int, int) { return random.between(low, high); });
}

}  // namespace gabarito::shower
