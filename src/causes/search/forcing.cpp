#include "causes/search/forcing.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "causes/search/chance.h"
#include "causes/search/phrases.h"
#include "library/text/search.h"
#include "program/syntax/literals.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

using Way = Forced::Way;

constexpr std::size_t kMostFailures = 6;
constexpr double kEnoughBits = 5;

struct Lever {
  const Node* node;
  bool is_condition;
  std::vector<Changes> choices;
  bool is_formula = false;  // of the input alone, so its one choice for each case is the answer
};

bool has_effect(const Node& code) {
  return std::ranges::any_of(all_in(code), [](const Node* node) {
    return reads(*node) || node->role == Role::kAssignment || node->role == Role::kUpdate;
  });
}

// Whether it is given a value only where the program reads.
bool is_input(const Evidence& evidence, const Variable& variable) {
  const auto reads_it = [](const Node* use) {
    while (use->parent != nullptr && !is_statement(*use)) use = use->parent;
    return body_of(*use) == nullptr &&
           std::ranges::any_of(all_in(*use), [](auto node) { return reads(*node); });
  };
  const Nodes settings = nodes_where(evidence.syntax, [&](const Node& use) {
    return evidence.variables.of(use) == &variable &&
           (is_target(use) || (&use == variable.name && variable.value != nullptr));
  });
  return !settings.empty() && std::ranges::all_of(settings, reads_it);
}

std::optional<Lever> as_value(const Evidence& evidence, const Node& node,
                              std::span<const Screen::Sample> failures) {
  const Clues none;
  const Editor editor{evidence.syntax, evidence.variables, none};
  const bool is_stored = node.field == "right"
                             ? node.parent->role == Role::kAssignment
                             : node.field == "value" && node.parent->is(Trait::kInitialises);
  const bool is_printed = std::ranges::any_of(printers(evidence.syntax), [&](auto printer) {
    return values_printed_by(*printer) == Nodes{&node};
  });
  if (node.role != Role::kBinary || !(is_stored || is_printed) || editor.rank(node) != 0 ||
      node.inside(Role::kLoop) != nullptr || has_effect(node))
    return std::nullopt;
  Lever place{&node, false};
  place.is_formula = std::ranges::all_of(all_in(node), [&](const Node* part) {
    const Variable* variable = evidence.variables.of(*part);
    return variable == nullptr || is_constant(*variable) || is_input(evidence, *variable);
  });
  for (const Screen::Sample& failure : failures) {
    if (place.is_formula && real_of(failure.test.answer))
      place.choices.push_back({{&node, failure.test.answer}});
  }
  place.is_formula = !place.choices.empty();
  for (int small = 0; small < 10 && !is_printed && !place.is_formula; ++small)
    place.choices.push_back({{&node, std::to_string(small)}});
  return place;
}

std::vector<Lever> levers_in(const Evidence& evidence, const Screen& screen,
                             std::span<const Screen::Sample> failures) {
  constexpr std::size_t kMost = 30;
  const Idioms& idioms = evidence.language().idioms;
  std::vector<Lever> places;
  for (const Node& node : evidence.syntax.nodes()) {
    if (node.parent == nullptr || !is_open(node)) continue;
    const Node* condition = node.role == Role::kLoop ? nullptr : condition_of(node);
    if (condition != nullptr && !has_effect(*condition)) {
      places.push_back({condition,
                        true,
                        {{{condition, std::string(idioms.truth)}},
                         {{condition, std::string(idioms.falsehood)}},
                         {{condition, formatted("{}({})", idioms.negation, condition->text)}}}});
    }
    if (node.role != Role::kBinary) continue;
    if (const auto value = as_value(evidence, node, failures)) places.push_back(*value);
  }
  std::erase_if(places, [&](const Lever& place) {
    return place.choices.empty() || screen.suspicion(*place.node) == 0 ||
           needs_own_build(evidence.syntax, place.choices[0]);
  });
  std::ranges::stable_sort(places, std::greater{},
                           [&](const Lever& place) { return screen.suspicion(*place.node); });
  places.resize(std::min(places.size(), kMost));
  return places;
}

// `passes` has a row for each choice, with a column for each failure.
std::optional<Forced> outcome_of(const Lever& place, const std::vector<std::vector<bool>>& passes,
                                 const Screen& screen) {
  double bits = 0;
  for (std::size_t k = 0; k < passes[0].size(); ++k) {
    const Case& test = screen.failures()[k].test;
    std::size_t hits = 0;
    for (std::size_t choice = 0; choice < passes.size(); ++choice) {
      const bool is_the_answer = !place.is_formula && place.choices[choice][0].text == test.answer;
      hits += std::size_t(passes[choice][k] && !is_the_answer);
    }
    if (hits == 0) return std::nullopt;
    bits += bits_in(screen.failures()[k], screen.cases()) -
            (place.is_formula ? 0 : std::log2(double(passes.size()) / double(hits)) + 1);
  }
  const auto always = [&](std::size_t choice) {
    return std::ranges::count(passes[choice], false) == 0;
  };
  Way way = Way::kValue;
  if (place.is_condition) way = always(0) ? Way::kTrue : Way::kBothWays;
  if (place.is_condition && always(1)) way = Way::kFalse;
  return Forced{place.node, way, bits >= kEnoughBits};
}

}  // namespace

Task<std::vector<Forced>> force(const Evidence& evidence, const Screen& screen, Effort& effort) {
  const auto failures = screen.failures().first(std::min(screen.failures().size(), kMostFailures));
  const std::vector<Lever> places = levers_in(evidence, screen, failures);
  if (places.empty()) co_return {};
  std::vector<const Changes*> list;
  for (const Lever& place : places) {
    for (const Changes& choice : place.choices) list.push_back(&choice);
  }
  Variants variants = co_await effort.build(list);
  if (!variants.build) co_return {};
  variants.each.resize(list.size());

  std::vector<Trial> trials;
  for (const std::optional<std::string>& variant : variants.each) {
    for (const Screen::Sample& failure : failures)
      trials.push_back(failure.trial_of(variant ? *variant : variants.unchanged));
  }
  const std::vector<TrialResult> results = co_await effort.try_out(*variants.build, trials);
  std::vector<Forced> found;
  for (auto result = results.begin(); const Lever& place : places) {
    std::vector<std::vector<bool>> passes(place.choices.size());
    for (std::vector<bool>& row : passes) {
      while (row.size() < failures.size()) row.push_back(result++->is_right);
    }
    if (const auto forced = outcome_of(place, passes, screen)) found.push_back(*forced);
  }
  co_return found;
}

std::optional<Cause> cause_of(const std::vector<Forced>& found, std::size_t failures) {
  if (found.empty()) return std::nullopt;
  const auto& [place, way, is_telling] = found.front();
  if (!is_telling || found.back().place->line != place->line || found.size() > 2)
    return std::nullopt;
  const std::string code = snippet(place->text);
  const std::size_t tried = std::min(failures, kMostFailures);
  const std::array outcomes{say::kHolds, say::kDoesNotHold, say::kGoesTheOtherWay};
  const Cause cause = way == Way::kValue
                          ? rule::kForcedValue(code, tried)
                          : rule::kForcedCondition(code, outcomes.at(std::size_t(way)), tried);
  return cause.as(Cause::Kind::kForced).at(place->line);
}

}  // namespace gabarito
