#include "cli/cli.h"
#include "problems/list.h"

int main(int argc, char** argv) {
  return gabarito::run_cli(gabarito::all_problems(), {argv + 1, argv + argc});
}
