#pragma once

#include "problem/authoring/problem.h"
#include "problems/shower/lib/rules.h"

namespace gabarito::shower {

extern const Problem kProblem;

// Its parts, each in a file of its own.
std::unique_ptr<Instance> load(Source& source, const Options& options);
Picture draw_joy(const Joy& joy, const std::vector<Chat>& chats, const View& view);
Picture draw_queue(const Plan& queue, const View& view);
Picture draw_rounds(const Plan& queue, const std::vector<Chat>& chats, const View& view);
Plan first_queue(const Joy& joy);
int count_steps(const Joy& joy);
Step step(const Joy& joy, int index, const View& view);
Lesson lesson();
Inputs inputs();
std::vector<Family> hard_families();
std::vector<Mistake> mistakes();

}  // namespace gabarito::shower
