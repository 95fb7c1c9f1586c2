// The fewest moves to a level's goal.
#pragma once

#include <memory>

#include "base/limits.hpp"
#include "fewest/options.hpp"
#include "maze/task/task.hpp"
#include "search/solver.hpp"

namespace fewest::maze {

/// The portfolio of the solvers that suit the level. It ends by settling, or at a limit. The
/// arguments must outlive it.
std::unique_ptr<search::Solver> win_solver(const Task& task, Incumbent& incumbent, Budget& budget);

Solution solve(const Level& level, const Options& options = {});
/// The same as a part of a larger job. It throws at a limit, and so is never `stopped`.
Solution solve(const Task& task, Budget& budget, Incumbent& incumbent);

}  // namespace fewest::maze
