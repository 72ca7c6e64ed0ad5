#include "causes/rules/hot_spot.h"

#include <algorithm>
#include <cmath>

#include "causes/search/probes.h"
#include "causes/search/trials.h"
#include "causes/search/variants.h"
#include "library/text/search.h"
#include "program/messages/explanations.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

// The functions that running this node can call, at any depth.
void add_callees(const Syntax& syntax, const Node& node, Nodes& found) {
  if (node.role == Role::kCall) {
    const Node* function = function_named(syntax, callee(node).text);
    if (function != nullptr && std::ranges::count(found, function) == 0) {
      found.push_back(function);
      add_callees(syntax, *function, found);
    }
  }
  for (const Node* part : node.parts) add_callees(syntax, *part, found);
}

// Such as `for (k = 0; k < 6; k++)`. It is never why a program is slow.
bool has_few_turns(const Node& loop, const Variables& variables) {
  const Node* bound = loop.child("condition");
  if (bound == nullptr) bound = loop.child("right");
  const auto computes = [](const Node& node) {
    return node.role == Role::kBinary && !is_one_of(node.children[1]->text, "< <= != !==");
  };
  while (bound != nullptr && bound->role != Role::kName && !computes(*bound) &&
         !bound->parts.empty())
    bound = bound->parts.back();
  const double turns = bound != nullptr ? constant_value(*bound, variables).value_or(0) : 0;
  return loop.is(Trait::kFor) && turns > 1 && turns <= 10;
}

struct Candidate {
  Share share;
  std::size_t code;  // how many bytes of source it runs
};

std::optional<Candidate> weigh(const Syntax& syntax, const Node& node,
                               const std::vector<Share>& shares) {
  Nodes reach;
  add_callees(syntax, node, reach);
  if (std::ranges::count(reach, &node) == 0) {
    if (node.role == Role::kFunction) return std::nullopt;
    reach.push_back(&node);
  }
  Candidate candidate{{&node, 0}, 0};
  for (const Node* part : reach) candidate.code += part->text.size();
  bool ran = false;
  for (const auto& [statement, fraction] : shares) {
    const auto holds = [inner = statement](const Node* part) { return part->contains(*inner); };
    if (std::ranges::any_of(reach, holds)) candidate.share.fraction += fraction;
    ran = ran || holds(&node);
  }
  return ran ? std::optional(candidate) : std::nullopt;
}

}  // namespace

Task<std::vector<Share>> profile(const Evidence& evidence, const std::string& input,
                                 double seconds) {
  constexpr std::int64_t kEndlessFuel = 1'000'000'000'000;
  const Syntax& syntax = evidence.syntax;
  Runner& runner = evidence.runner;
  if (!can_be_probed(syntax)) co_return {};
  const Variants probed = co_await build_variants(
      syntax, with_proper_name(evidence.program(), syntax), runner, {}, INFINITY);
  if (!probed.build) co_return {};
  const std::vector<Trial> trials{
      {probed.unchanged, input, kEndlessFuel, int(1000 * std::min(seconds, 2.0))}};
  const TrialResult result = (co_await run_trials(runner, *probed.build, trials, INFINITY)).front();

  double total = 0;
  for (const auto& [probe, weight] : result.weights) total += weight;
  std::vector<Share> shares;
  for (const auto& [probe, weight] : result.weights)
    shares.push_back({&probed_node(syntax, probe), weight / total});
  co_return shares;
}

std::optional<Share> hot_spot(const Evidence& evidence, const std::vector<Share>& shares,
                              Growth::Kind growth) {
  // A loop that does not end takes all of the time, and those inside it a little less.
  const bool stuck = growth == Growth::Kind::kStuck;
  const double most = stuck ? 0.995 : 0.6;
  std::vector<Candidate> candidates;
  for (const Node& node : evidence.syntax.nodes()) {
    const bool loops =
        node.role == Role::kLoop && (stuck || !has_few_turns(node, evidence.variables));
    if (!loops && node.role != Role::kFunction) continue;
    const auto candidate = weigh(evidence.syntax, node, shares);
    if (candidate && candidate->share.fraction >= most) candidates.push_back(*candidate);
  }
  if (candidates.empty()) {
    const auto top = std::ranges::max_element(shares, {}, &Share::fraction);
    return top != shares.end() && top->fraction >= most ? std::optional(*top) : std::nullopt;
  }
  // What multiplies the time is a recursion, or the outermost loop. Otherwise it is the least code.
  if (growth != Growth::Kind::kExponential)
    return std::ranges::min(candidates, {}, &Candidate::code).share;
  return std::ranges::max(candidates, {},
                          [](const Candidate& candidate) {
                            return std::pair(candidate.share.node->role == Role::kFunction,
                                             candidate.code);
                          })
      .share;
}

std::optional<Share> time_spent_on(const Syntax& syntax, const std::vector<Share>& shares,
                                   const std::function<bool(const Node&)>& test) {
  const Nodes parts = nodes_where(syntax, test);
  std::vector<Share> chosen = shares;
  std::erase_if(chosen, [&](const Share& share) {
    return std::ranges::none_of(parts,
                                [&](const Node* part) { return share.node->contains(*part); });
  });
  if (chosen.empty()) return std::nullopt;
  Share all{std::ranges::max(chosen, {}, &Share::fraction).node, 0};
  for (const Share& share : chosen) all.fraction += share.fraction;
  return all;
}

}  // namespace gabarito
