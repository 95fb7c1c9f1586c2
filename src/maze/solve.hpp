// The fewest moves to a level's goal, and how many routes take no more.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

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

struct RouteCount {
  Outcome outcome = Outcome::unsolvable;
  Stop stop = Stop::none;
  /// The fewest moves when solved; a proven lower bound when stopped.
  std::uint64_t length = 0;
  /// In decimal: "0" when unsolvable, empty when stopped.
  std::string count = "0";
};

/// Counts the distinct sequences of the fewest moves, exactly. The level must have one walker.
RouteCount count_routes(const Level& level, const Options& options = {});

}  // namespace fewest::maze
