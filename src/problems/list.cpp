#include "problems/list.h"

#include "problems/dice/problem.h"
#include "problems/osu/problem.h"
#include "problems/shower/problem.h"

namespace gabarito {

Problems all_problems() {
  static constexpr std::array kAll{
      &shower::kProblem,
      &dice::kProblem,
      &dice::kAnyOrderProblem,
      &osu::kProblem,
  };
  return kAll;
}

}  // namespace gabarito
