// Small queues go straight to Held-Karp (held_karp.h), and larger ones to a search (search.h).
#include <new>

#include "library/system/memory.h"
#include "problems/shower/lib/held_karp.h"
#include "problems/shower/lib/read.h"
#include "problems/shower/lib/search.h"

namespace gabarito::shower {
namespace {

constexpr int kAlwaysHeldKarp = 12;
// Up to here the limits do not apply: Held-Karp takes over from a search that grows too large.
constexpr int kAlwaysSolved = 24;
constexpr std::size_t kMemoryBeforeHeldKarp = 48 * kMegabyte;

struct Outcome {
  Bounds bounds;
  Text obstacle;  // to a proof, if there is none
};

Bounds in_joy(const Pairs& pairs, const Queue& best, int bound) {
  Plan plan = best.students;
  for (int& student : plan) ++student;
  return {{pairs.to_joy(best.value), plan}, pairs.to_joy(bound)};
}

Outcome attempt(const Joy& joy, Ties ties, Options options) {
  check(joy);
  const Pairs pairs(joy);
  if (pairs.size() <= kAlwaysSolved) {
    options.time_limit = std::chrono::duration<double>::max();
    options.memory = kMemoryBeforeHeldKarp;
    options.on_progress = nullptr;
  }
  Search search(pairs, ties, options);
  Text obstacle;
  try {
    if (pairs.size() > kAlwaysHeldKarp) search.run();
    if (!search.finished() && pairs.size() <= kAlwaysSolved) {
      const Queue best = held_karp(pairs);
      return {in_joy(pairs, best, best.value), {}};
    }
    obstacle = search.out_of_time() ? say::shower::kAtTimeLimit(options.time_limit.count())
                                    : say::shower::kAtMemoryLimit(megabytes(options.memory));
  } catch (const std::bad_alloc&) {
    obstacle = say::shower::kMemoryRanOut();
  }
  return {in_joy(pairs, search.best(), search.bound()), obstacle};
}

Solution optimum(const Outcome& outcome) {
  const auto& [best, upper_bound] = outcome.bounds;
  if (outcome.bounds.proven()) return best;
  throw ResourceError(
      say::shower::kUnproven(outcome.obstacle, joined(best.plan, " "), best.value, upper_bound));
}

}  // namespace

Bounds search(const Joy& joy, const Options& options) {
  return attempt(joy, Ties::kAny, options).bounds;
}

Solution plan(const Joy& joy, const Options& options) {
  return optimum(attempt(joy, Ties::kByTheRule, options));
}

std::int64_t solve(const Joy& joy, const Options& options) {
  return optimum(attempt(joy, Ties::kAny, options)).value;
}

std::int64_t solve(Source& source, const Options& options) {
  return solve(read(source, options), options);
}

}  // namespace gabarito::shower
