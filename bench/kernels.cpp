// Usage: kernels osu|dice <INPUT
// Prints the median seconds of the portable kernels and of the best ones, which take turns. As in
// the page, the text is already in memory.
#include <algorithm>
#include <array>
#include <chrono>
#include <iostream>
#include <set>
#include <string>

#include "gabarito/dice.h"
#include "gabarito/osu.h"

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  using namespace gabarito;
  const bool is_osu = argc > 1 && argv[1] == std::string("osu");

  FileSource input(0);
  std::string text;
  std::string block(1U << 20U, ' ');
  while (const std::size_t size = input.read(block)) text.append(block, 0, size);

  std::set<std::int64_t> answers;
  const auto seconds = [&](Isa isa) {
    TextSource source(text);
    const auto start = std::chrono::steady_clock::now();
    answers.insert(is_osu ? osu::solve(source, {.isa = isa}) : dice::solve(source, {.isa = isa}));
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };

  constexpr std::size_t kRounds = 5;
  std::array<double, kRounds> portable{};
  std::array<double, kRounds> best{};
  for (std::size_t round = 0; round < kRounds; ++round) {
    portable[round] = seconds(Isa::kPortable);
    best[round] = seconds(Isa::kBest);
  }
  if (answers.size() > 1) {
    std::cerr << "the answers differ\n";
    return 1;
  }
  std::ranges::sort(portable);
  std::ranges::sort(best);
  std::cout << portable[kRounds / 2] << ' ' << best[kRounds / 2] << '\n';
}
