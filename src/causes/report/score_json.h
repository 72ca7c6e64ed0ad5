#pragma once

#include <nlohmann/json.hpp>

#include "judge/scoring.h"

namespace gabarito {

// The keys "points" and "subtasks", for judge and grade alike.
inline nlohmann::ordered_json score_json(const Score& score, Language language) {
  using Json = nlohmann::ordered_json;
  const auto number = [](std::optional<double> points) {
    if (!points) return Json();
    const double shown = rounded_points(*points);
    return shown == int(shown) ? Json(int(shown)) : Json(shown);
  };
  Json json{{"points", number(score.points)}, {"subtasks", Json::array()}};
  for (const auto& [name, about, points, earned, passed] : score.subtasks) {
    json["subtasks"].push_back({{"name", name},
                                {"points", number(points)},
                                {"earned", number(earned)},
                                {"passed", passed},
                                {"about", about.in(language)}});
  }
  return json;
}

inline nlohmann::ordered_json limits_json(const Allowance& allowance) {
  return {
      {"seconds", allowance.seconds},
      {"memory_bytes", allowance.memory},
      {"seconds_assumed", allowance.seconds_assumed},
      {"memory_assumed", allowance.memory_assumed},
      {"solution_seconds",
       allowance.solution_seconds ? nlohmann::ordered_json(*allowance.solution_seconds) : nullptr}};
}

}  // namespace gabarito
