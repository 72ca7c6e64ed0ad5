#include "cli/cli.h"
#include "problem.h"

int main(int argc, char** argv) {
  const std::array problems{&gabarito::coins::kProblem};
  return gabarito::run_cli(problems, {argv + 1, argv + argc});
}
