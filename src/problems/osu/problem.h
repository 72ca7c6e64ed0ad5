#pragma once

#include "problem/authoring/problem.h"
#include "problems/osu/lib/rules.h"

namespace gabarito::osu {

extern const Problem kProblem;

// Its parts, each in a file of its own.
std::unique_ptr<Instance> load(Source& source, const Options& options);
// With no beats, the taps alone.
Picture draw(const Taps& taps, const std::vector<Beat>& beats, const View& view);
Step step(const Taps& taps, int index, const View& view);
Lesson lesson();
Inputs inputs();
std::vector<Mistake> mistakes();

}  // namespace gabarito::osu
