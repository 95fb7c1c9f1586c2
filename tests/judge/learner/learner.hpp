// `learner PROBLEM [MISTAKE [MISTAKE]]` solves a judge's problem by the textbook, sharing nothing
// with the product, and makes the mistakes that are named.
#pragma once

#include <string_view>

namespace learner {

bool makes(std::string_view mistake);

/// False if the problem is not of that kind.
bool solve_maze_problem(std::string_view problem);
bool solve_jug_problem(std::string_view problem);
bool solve_crossing_problem(std::string_view problem);

}  // namespace learner
