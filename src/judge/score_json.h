#pragma once

#include <nlohmann/json.hpp>

#include "judge/scoring.h"

namespace gabarito {

// The keys "points" and "subtasks", for judge and grade alike.
inline nlohmann::ordered_json score_json(const Score& score, Language language) {
  using Json = nlohmann::ordered_json;
  const auto number = [](double points) {
    const double shown = rounded_points(points);
    return shown == int(shown) ? Json(int(shown)) : Json(shown);
  };
  Json json{{"points", number(score.points())}, {"subtasks", Json::array()}};
  for (const auto& [name, about, points, earned] : score.subtasks) {
    json["subtasks"].push_back({{"name", name},
                                {"points", number(points)},
                                {"earned", number(earned ? points : 0)},
                                {"about", about.in(language)}});
  }
  return json;
}

}  // namespace gabarito
