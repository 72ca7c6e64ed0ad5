#pragma once

#include "problem/authoring/problem.h"
#include "problems/dice/lib/rules.h"

namespace gabarito::dice {

extern const Problem kProblem;
extern const Problem kAnyOrderProblem;

// Their parts, each in a file of its own.
std::unique_ptr<Instance> load(Order order, Source& source, const Options& options);
Picture draw_letters(const View& view);
Picture draw_dice(const Dice& dice, const View& view);
std::vector<Picture> draw_tower(const Dice& dice, Order order, const Plan& plan, const View& view);
int count_in_order_steps(const Dice& dice);
int count_any_order_steps(const Dice& dice);
Step in_order_step(const Dice& dice, int index, const View& view);
Step any_order_step(const Dice& dice, int index, const View& view);
Lesson in_order_lesson();
Lesson any_order_lesson();
Inputs inputs();
std::vector<Mistake> in_order_mistakes();
std::vector<Mistake> any_order_mistakes();

}  // namespace gabarito::dice
