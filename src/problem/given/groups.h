#pragma once

#include <string>
#include <vector>

#include "problem/answer_key.h"
#include "problem/given/pairing.h"
#include "problem/given/score_tree.h"

namespace gabarito {

// A group for each folder in `top`, and one for the tests that lie loose there. Examples are no
// group. They have no points, unless there is only one: that holds every test and is worth 100.
std::vector<Group> groups_by_folder(const std::string& top, const std::vector<GivenTest>& tests);

// Those of an ICPC package, which earn what `scoring` gives them, scaled to 100 in all.
std::vector<Group> scored_groups(const ScoreTree& scoring, const std::vector<GivenTest>& tests);

}  // namespace gabarito
